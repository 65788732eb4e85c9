import type { VNode } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { type ScreenProps, address, link } from "./address";
import { MODES, Play } from "./modes/Play";
import { Settings } from "./Settings";
import { linkWithDraft } from "./state/draft";
import { lastOfTab, visit } from "./state/visits";
import { words } from "./text/words";
import { later } from "./ui/later";

const Solve = later(async () => (await import("./solve/Solve")).Solve);
const Learn = later(async () => (await import("./learn/Learn")).Learn);
const Teach = later(async () => (await import("./teach/Teach")).Teach);

interface Tab {
  /** Also the screen that it first opens. */
  name: keyof typeof words.app.tabs;
  screens: string[];
  Screen(props: ScreenProps): VNode;
  /** Whether its screens work on the hand in the shared form. */
  hasDraft?: boolean;
}

const PLAY: Tab = { name: "play", screens: Object.keys(MODES), Screen: Play };
const TABS: Tab[] = [
  PLAY,
  { name: "solve", screens: ["solve", "check"], Screen: Solve, hasDraft: true },
  { name: "explain", screens: ["explain"], Screen: Learn, hasDraft: true },
  { name: "worksheet", screens: ["worksheet", "mark", "class"], Screen: Teach },
];

function linkTo({ name, hasDraft }: Tab): string {
  return hasDraft ? linkWithDraft(address(lastOfTab(name)).screen) : lastOfTab(name);
}

/** A screen that fails leaves the rest of the page standing. */
function Guarded({ tab, ...props }: ScreenProps & { tab: Tab }): VNode {
  const [fault, clear] = useErrorBoundary(console.error);
  useEffect(() => void (fault && clear()), [link(props.screen, props.params)]);
  if (!fault) return <tab.Screen {...props} />;
  return (
    <div class="notice bad" role="alert">
      <p>{words.common.broken}</p>
      <a href={link("play")}>{words.board.newGame}</a>
    </div>
  );
}

export function App(): VNode {
  const { screen: asked, params } = address();
  const tab = TABS.find(({ screens }) => screens.includes(asked)) ?? PLAY;
  const screen = tab.screens.includes(asked) ? asked : tab.name;
  const here = link(screen, params);
  const title = `${words.app.tabs[tab.name]} · ${words.app.name}`;
  useLayoutEffect(() => visit(tab.name, screen, here), [here]);
  useEffect(() => {
    document.title = title;
  }, [title]);

  return (
    <div class={`app on-${tab.name}`}>
      <header>
        <span class="brand">
          <img src="icon.svg" alt="" width="30" height="30" />
          <span>{words.app.name}</span>
        </span>
        <nav aria-label={words.app.screens}>
          {TABS.map((each) => (
            <a
              key={each.name}
              href={each === tab ? location.hash : linkTo(each)}
              aria-current={each === tab ? "page" : undefined}
            >
              {words.app.tabs[each.name]}
            </a>
          ))}
        </nav>
        <Settings />
      </header>
      <main class={tab.name}>
        <h1 class="unseen">{title}</h1>
        <Guarded tab={tab} screen={screen} params={params} />
      </main>
    </div>
  );
}
