// Go's wasm_exec.js, which build.mjs takes from the toolchain.
declare module "go-wasm-exec";

declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
