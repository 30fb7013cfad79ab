// Talks to the worker, one request at a time, and replaces it when it hangs or crashes.
import { signal } from "@preact/signals";
import { type Downloaded, download, type EngineAssets } from "./download";
import type { FromWorker, Operations, ToWorker } from "./protocol";

export type Reply<T> = { kind: "answer"; value: T } | { kind: "failure"; message: string };

export type EngineState = { kind: "loading"; share: number } | { kind: "ready" } | { kind: "failed"; reason: string };

// Well past the engine's own limit of one second, which ends every script that still runs instructions.
const luaPatience = 2500;
// A slow parse of a large paste is not a hang.
const parsePatience = 180_000;

const stuckScript =
  "A script ran past the limit of 1 second inside a single call, such as a pattern that backtracks, so the engine was restarted.";

export class Engine {
  readonly state = signal<EngineState>({ kind: "loading", share: 0 });
  private downloaded: Downloaded | undefined;
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly assets: EngineAssets) {}

  ask<Op extends keyof Operations>(
    op: Op,
    request: Operations[Op]["request"],
  ): Promise<Reply<Operations[Op]["answer"]>> {
    const reply = this.queue.then(async (): Promise<Reply<Operations[Op]["answer"]>> => {
      try {
        const worker = this.worker ?? (await this.start());
        const json = await this.exchange(worker, { kind: "ask", json: JSON.stringify({ op, ...request }) });
        return { kind: "answer", value: JSON.parse(json) };
      } catch (error) {
        return { kind: "failure", message: error instanceof Error ? error.message : `${error}` };
      }
    });
    this.queue = reply;
    return reply;
  }

  private async start(): Promise<Worker> {
    try {
      this.downloaded ??= await download(this.assets, (share) => {
        this.state.value = { kind: "loading", share };
      });
      const worker = new Worker(this.assets.worker);
      await this.exchange(worker, { kind: "start", ...this.downloaded });
      this.worker = worker;
      this.state.value = { kind: "ready" };
      return worker;
    } catch (error) {
      const reason = `The engine could not be loaded: ${error instanceof Error ? error.message : error}.`;
      this.state.value = { kind: "failed", reason };
      throw new Error(reason);
    }
  }

  private exchange(worker: Worker, message: ToWorker): Promise<string> {
    return new Promise((resolve, reject) => {
      let watchdog = 0;
      const abandon = (why: string): void => {
        clearTimeout(watchdog);
        worker.terminate();
        this.worker = undefined;
        reject(new Error(why));
      };
      const watch = (inLua: boolean): void => {
        clearTimeout(watchdog);
        watchdog = inLua
          ? setTimeout(abandon, luaPatience, stuckScript)
          : setTimeout(abandon, parsePatience, "The engine gave no answer in three minutes, and was restarted.");
      };
      worker.onerror = (event): void => {
        event.preventDefault();
        abandon("its worker failed");
      };
      worker.onmessage = ({ data }: MessageEvent<FromWorker>): void => {
        clearTimeout(watchdog);
        if (data.kind === "lua") watch(data.running);
        else if (data.kind === "crash") abandon(`The engine stopped and was restarted: ${data.reason}.`);
        else if (data.kind === "refusal") reject(new Error(data.reason));
        else resolve(data.kind === "answer" ? data.json : "");
      };
      watch(false);
      worker.postMessage(message);
    });
  }
}
