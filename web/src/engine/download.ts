// Fetches and compiles the engine once; every worker then starts from the same module.
export interface EngineAssets {
  worker: string;
  wasm: string;
  wasmSize: number;
  pack: string;
}

export interface Downloaded {
  module: WebAssembly.Module;
  pack: string;
  /** A copy in memory, so that a worker can be restarted after the site has been deployed anew, or offline. */
  workerUrl: string;
}

async function get(url: string): Promise<Response> {
  const response = await fetch(url);
  if (response.status === 404) throw new Error("the site has probably been updated, so reload this page");
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response;
}

async function compile(assets: EngineAssets, onProgress: (share: number) => void): Promise<WebAssembly.Module> {
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      received += chunk.length;
      onProgress(received / assets.wasmSize);
      controller.enqueue(chunk);
    },
  });
  const body = (await get(assets.wasm)).body?.pipeThrough(counter);
  // Our own type, since not every static host knows this one.
  return WebAssembly.compileStreaming(new Response(body, { headers: { "Content-Type": "application/wasm" } }));
}

export async function download(assets: EngineAssets, onProgress: (share: number) => void): Promise<Downloaded> {
  const text = async (url: string): Promise<string> => (await get(url)).text();
  const [module, pack, worker] = await Promise.all([
    compile(assets, onProgress),
    text(assets.pack),
    text(assets.worker),
  ]);
  return { module, pack, workerUrl: URL.createObjectURL(new Blob([worker], { type: "text/javascript" })) };
}
