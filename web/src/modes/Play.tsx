import type { VNode } from "preact";
import { type ScreenProps, link } from "../address";
import { lastOfScreen } from "../state/visits";
import { words } from "../text/words";
import { Tabs } from "../ui/controls";
import { Challenge } from "./Challenge";
import { Countdown } from "./Countdown";
import { Daily } from "./Daily";
import { Duel } from "./Duel";
import { EveryTarget } from "./EveryTarget";
import { More } from "./More";
import { Path } from "./Path";
import { Practice } from "./Practice";
import { Stats } from "./Stats";
import { Timed } from "./Timed";

/** The ways to play, by the screen in their address. */
export const MODES: Record<string, (props: ScreenProps) => VNode> = {
  play: Practice,
  timed: Timed,
  ideas: Practice,
  daily: Daily,
  more: More,
  path: Path,
  countdown: Countdown,
  duel: Duel,
  challenge: Challenge,
  targets: EveryTarget,
  stats: Stats,
};

/** The rest are under "more". */
const IN_VIEW = ["play", "timed", "ideas", "daily", "more"] as const;

export function Play({ screen, params }: ScreenProps): VNode {
  const Mode = MODES[screen] ?? Practice;
  const here = link(screen, params);
  const current = IN_VIEW.find((name) => name === screen) ?? "more";
  function linkTo(name: string): string {
    if (name === screen) return location.hash;
    return name === "daily" ? link(name) : lastOfScreen(name);
  }
  return (
    <>
      <Tabs
        label={words.modes.label}
        tabs={IN_VIEW.map((name) => [words.modes[name], linkTo(name), name === current])}
      />
      <Mode key={here} screen={screen} params={params} />
    </>
  );
}
