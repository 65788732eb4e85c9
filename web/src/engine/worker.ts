import load, { call } from "../../generated/engine";
import url from "../../generated/engine_bg.wasm?url";
import type { Outcome } from "./calls";

const loaded = load({ module_or_path: url });

async function answer(name: string, request: string): Promise<Outcome> {
  try {
    await loaded;
    return { reply: await call(name, request) };
  } catch (thrown) {
    return typeof thrown === "string" ? { refusal: thrown } : { crash: String(thrown) };
  }
}

// A trap inside an asynchronous call, such as a part that will not load, rejects no promise of ours.
onerror = (cause) => postMessage({ crash: String(cause) });
onunhandledrejection = (event) => {
  event.preventDefault();
  postMessage({ crash: String(event.reason) });
};
onmessage = async ({ data }: MessageEvent<[string, string]>) => postMessage(await answer(...data));
