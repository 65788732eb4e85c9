import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { type Params, address, handParams, link } from "./address";
import { words } from "./text/words";
import { Learn } from "./learn/Learn";
import { Play } from "./play/Play";
import { Settings } from "./Settings";
import { Sheets } from "./sheets/Sheets";
import { Solve } from "./solve/Solve";

function tabOf(screen: string): string {
  if (screen === "check") return "solve";
  return ["solve", "explain", "worksheet"].includes(screen) ? screen : "play";
}

export function App(): VNode {
  const { screen, params } = address();
  const tab = tabOf(screen);
  const hand = params.cards ? handParams(params) : {};
  const tabs: [string, string, Params][] = [
    ["play", words.app.tabs.play, {}],
    ["solve", words.app.tabs.solve, hand],
    ["explain", words.app.tabs.explain, hand],
    ["worksheet", words.app.tabs.worksheet, {}],
  ];
  const title = `${tabs.find(([name]) => name === tab)?.[1]} · ${words.app.name}`;
  useEffect(() => {
    document.title = title;
  }, [title]);

  return (
    <div class={`app on-${tab}`}>
      <header>
        <span class="brand">
          <img src="icon.svg" alt="" width="30" height="30" />
          <span>{words.app.name}</span>
        </span>
        <nav aria-label={words.app.screens}>
          {tabs.map(([name, label, carried]) => (
            <a key={name} href={link(name, carried)} aria-current={name === tab ? "page" : undefined}>
              {label}
            </a>
          ))}
        </nav>
        <Settings />
      </header>
      <main class={tab}>
        <h1 class="unseen">{title}</h1>
        {tab === "play" && <Play screen={screen} params={params} />}
        {tab === "solve" && <Solve screen={screen} params={params} />}
        {tab === "explain" && <Learn params={params} />}
        {tab === "worksheet" && <Sheets params={params} />}
      </main>
    </div>
  );
}
