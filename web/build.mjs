// Bundles the pages' scripts and styles into dist/, which the command embeds.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { build } from "esbuild";

const goroot = execFileSync("go", ["env", "GOROOT"], { encoding: "utf8" }).trim();

await build({
  entryPoints: {
    playground: "src/playground.tsx",
    search: "src/search.ts",
    rule: "src/rule.ts",
    worker: "src/engine/worker.ts",
    site: "src/styles/site.css",
  },
  // Go's glue must come from the very toolchain that built the wasm.
  alias: { "go-wasm-exec": join(goroot, "lib/wasm/wasm_exec.js") },
  outdir: "dist",
  bundle: true,
  minify: true,
  target: "es2022",
  loader: { ".svg": "dataurl" },
  logLevel: "warning",
});
