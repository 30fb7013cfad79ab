// Reads dropped or chosen files into one text.
import { maxBytes } from "../state/link";
import { withLineFeeds } from "../state/scene";

// FileReader honours a byte order mark, so UTF-16 from PowerShell reads like UTF-8.
const readText = (file: File): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(new Error(`${file.name} could not be read. Drop files, not folders.`));
    reader.readAsText(file);
  });

export async function readFiles(files: File[]): Promise<string> {
  if (files.reduce((size, file) => size + file.size, 0) > maxBytes) {
    throw new Error("That is larger than the page's limit of 16 MiB. Use the whygreen command, which takes 256 MiB.");
  }
  const texts = await Promise.all(files.map(readText));
  return withLineFeeds(texts.reduce((all, text) => `${all}${all.endsWith("\n") ? "" : "\n"}---\n${text}`));
}
