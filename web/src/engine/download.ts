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
}

async function get(url: string): Promise<Response> {
  const response = await fetch(url);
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
  const [module, pack] = await Promise.all([compile(assets, onProgress), get(assets.pack).then((r) => r.text())]);
  return { module, pack };
}
