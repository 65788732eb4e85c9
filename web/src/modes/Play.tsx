import type { VNode } from "preact";
import { type ScreenProps, link } from "../address";
import { lastOfScreen } from "../state/visits";
import { words } from "../text/words";
import { Tabs } from "../ui/controls";
import { later } from "../ui/later";
import { Practice } from "./Practice";

/** The ways to play, by the screen in their address. */
export const MODES: Record<string, (props: ScreenProps) => VNode> = {
  play: Practice,
  timed: later(async () => (await import("./others")).Timed),
  ideas: Practice,
  daily: later(async () => (await import("./others")).Daily),
  more: later(async () => (await import("./others")).More),
  path: later(async () => (await import("./others")).Path),
  countdown: later(async () => (await import("./others")).Countdown),
  duel: later(async () => (await import("./others")).Duel),
  challenge: later(async () => (await import("./others")).Challenge),
  targets: later(async () => (await import("./others")).EveryTarget),
  stats: later(async () => (await import("./others")).Stats),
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
