// Runs calls in a worker, one at a time. A search cannot be interrupted, so cancelling ends the worker.

import { language, words } from "../text/words";
import type { Name, Outcome, ReplyOf, RequestOf } from "./calls";

/** Most calls end sooner than a new worker would start. */
const GRACE_MS = 200;

let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

function run(name: Name, request: string, signal?: AbortSignal): Promise<Outcome> {
  if (signal?.aborted) return Promise.resolve({ refusal: "cancelled" });
  const running = (worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
  return new Promise((resolve) => {
    let timer: number | undefined;
    const cancel = (): void => {
      timer = window.setTimeout(() => finish({ crash: "cancelled" }), GRACE_MS);
    };
    const finish = (outcome: Outcome): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", cancel);
      running.onmessage = running.onerror = null;
      if ("crash" in outcome) {
        running.terminate();
        worker = undefined;
      }
      resolve(outcome);
    };
    signal?.addEventListener("abort", cancel);
    running.onmessage = ({ data }: MessageEvent<Outcome>) => finish(data);
    running.onerror = ({ message }) => finish({ crash: message || "network" });
    running.postMessage([name, request]);
  });
}

/** The engine's reason why a request has no reply. Asking again would not help. */
export class Refusal extends Error {}

/** Half of a surrogate pair is not text to the engine's JSON reader. */
const wellFormed = (_: string, value: unknown): unknown =>
  typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;

/** Asks the engine. The error's message is fit to show. */
export async function call<N extends Name>(
  name: N,
  request: RequestOf<N>,
  signal?: AbortSignal,
): Promise<ReplyOf<N>> {
  const json = JSON.stringify({ ...request, lang: language }, wellFormed);
  const turn = queue.then(() => run(name, json, signal)).catch((thrown) => ({ crash: String(thrown) }));
  queue = turn;
  const outcome = await turn;
  if ("reply" in outcome) return JSON.parse(outcome.reply) as ReplyOf<N>;
  if ("refusal" in outcome) throw new Refusal(outcome.refusal);
  throw new Error(words.common.crashed, { cause: outcome.crash });
}
