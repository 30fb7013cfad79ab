import { strToU8, zipSync } from "fflate";

export function save(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The download starts some time after the click.
  setTimeout(URL.revokeObjectURL, 60_000, href);
}

export function saveZip(name: string, files: Record<string, string>): void {
  const entries = Object.entries(files).map(([path, text]) => [path, strToU8(text)] as const);
  save(name, new Uint8Array(zipSync(Object.fromEntries(entries))));
}
