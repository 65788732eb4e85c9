import { render } from "preact";
import { App } from "./App";
import { onChange } from "./state/changes";
import { lastOfScreen } from "./state/visits";
import { saved } from "./store";
import { speak, words } from "./text/words";
import { keepUpToDate } from "./updates";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/cards.css";
import "./styles/play.css";
import "./styles/ending.css";
import "./styles/modes.css";
import "./styles/study.css";
import "./styles/learn.css";
import "./styles/teach.css";

let isDue = false;

function draw(): void {
  isDue = false;
  speak(saved().lang);
  document.documentElement.lang = words.language.tag;
  document.documentElement.dataset.theme = saved().theme;
  render(<App />, document.getElementById("app") ?? document.body);
}

// A screen may save or change the address while it is being drawn.
onChange(() => {
  if (!isDue) queueMicrotask(draw);
  isDue = true;
});
if (!location.hash) history.replaceState(null, "", lastOfScreen("play"));
draw();
if (import.meta.env.PROD) keepUpToDate().catch(console.warn);
