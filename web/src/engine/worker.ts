// The worker's entry: runs the wasm, and passes requests to it.
import "go-wasm-exec";
import type { FromWorker, ToWorker } from "./protocol";

interface Host {
  pack: string;
  watch(running: boolean): void;
  handle?(request: string): { json?: string; error?: string } | undefined;
}

const send = (message: FromWorker): void => postMessage(message);
const host: Host = { pack: "", watch: (running) => send({ kind: "lua", running }) };

async function start(module: WebAssembly.Module, pack: string): Promise<FromWorker> {
  Object.assign(globalThis, { whygreenHost: Object.assign(host, { pack }) });
  const go = new Go();
  // run returns to us as soon as main has set host.handle and blocks.
  go.run(await WebAssembly.instantiate(module, go.importObject)).catch(() => {});
  return host.handle ? { kind: "ready" } : { kind: "crash", reason: "it did not start" };
}

function ask(request: string): FromWorker {
  const result = host.handle?.(request);
  if (result?.json !== undefined) return { kind: "answer", json: result.json };
  return result?.error ? { kind: "refusal", reason: result.error } : { kind: "crash", reason: "it ran out of memory" };
}

self.onmessage = async ({ data }: MessageEvent<ToWorker>): Promise<void> => {
  try {
    send(data.kind === "start" ? await start(data.module, data.pack) : ask(data.json));
  } catch (error) {
    const tooDeep = error instanceof RangeError && error.message.includes("stack");
    const reason = tooDeep ? "the input or a Lua pattern is nested deeper than the browser's stack allows" : `${error}`;
    send({ kind: "crash", reason });
  }
};
