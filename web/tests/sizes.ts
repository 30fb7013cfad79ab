import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";

/** Gzipped bytes, at the default level, of a built site's wasm, its first visit, and its heaviest other page. */
export function sizesOf(site) {
  const sizes = new Map();
  const sizeOf = (path) => sizes.get(path) ?? sizes.set(path, gzipSync(readFileSync(path)).length).get(path);
  const assetsOf = (page, pattern) =>
    [...new Set(readFileSync(page, "utf8").match(pattern))].map((path) => join(dirname(page), path));
  const weigh = (page, pattern) => assetsOf(page, pattern).reduce((sum, path) => sum + sizeOf(path), sizeOf(page));
  const [index, anyAsset] = [join(site, "index.html"), /[./]*assets\/[\w.-]+/g];
  const pages = readdirSync(site, { recursive: true })
    .filter((path) => /^(catalog|docs)\/.*html$/.test(path))
    .map((path) => ({
      path,
      bytes: weigh(join(site, path), /(?<=(?:href|src)=")[./]*assets\/[\w.-]+/g),
      wasm: assetsOf(join(site, path), /assets\/[\w.]+\.wasm/g),
    }));
  return {
    wasm: sizeOf(assetsOf(index, /assets\/[\w.]+\.wasm/g)[0]),
    firstVisit: weigh(index, anyAsset),
    pages: pages.sort((a, b) => b.bytes - a.bytes),
  };
}
