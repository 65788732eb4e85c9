import { render } from "preact";
import { App } from "./App";
import { onSave, saved } from "./store";
import { speak, words } from "./text/words";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/cards.css";
import "./styles/play.css";
import "./styles/ending.css";
import "./styles/study.css";
import "./styles/learn.css";

function draw(): void {
  speak(saved().lang);
  document.documentElement.lang = words.language.tag;
  document.documentElement.dataset.theme = saved().theme;
  render(<App />, document.getElementById("app") ?? document.body);
}

// A screen may save or change the address while it is being drawn.
const redraw = (): void => queueMicrotask(draw);
onSave(redraw);
addEventListener("hashchange", redraw);
draw();

// A browser offers no service worker to a page on plain HTTP, which then works online only.
if (import.meta.env.PROD) navigator.serviceWorker?.register("offline.js").catch(console.warn);
