// Starts the shipped worker and wasm beside the page, and leaves ask(request) on the window.
export function startWorker(page) {
  return page.evaluate(async () => {
    const { assets } = JSON.parse(document.getElementById("page-data").textContent);
    const worker = new Worker(assets.worker);
    const send = (message) =>
      new Promise((resolve) => {
        worker.onmessage = ({ data }) => data.kind !== "lua" && resolve(data);
        worker.postMessage(message);
      });
    const module = await WebAssembly.compileStreaming(fetch(assets.wasm));
    await send({ kind: "start", module, pack: await (await fetch(assets.pack)).text() });
    window.ask = async (request) => JSON.parse((await send({ kind: "ask", json: JSON.stringify(request) })).json);
  });
}
