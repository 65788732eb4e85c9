import type { VNode } from "preact";
import { GAME_NAMES, type ScreenProps, address, link, only } from "../address";
import { lastOfScreen } from "../state/visits";
import { words } from "../text/words";
import { Tabs } from "../ui/controls";
import { Marking } from "./Marking";
import { Projector } from "./Projector";
import { Sheets } from "./Sheets";

/** The teachers' screens, by their names in the address. */
const TEACHING = { worksheet: Sheets, mark: Marking, class: Projector };
type Name = keyof typeof TEACHING;

/** Answers are marked under the rules of the latest sheet, and its hands are offered to the projector. */
function linkTo(name: Name): string {
  const [sheet, last] = [address(lastOfScreen("worksheet")).params, lastOfScreen(name)];
  if (name === "mark")
    return link(name, { ...only(address(last).params, ["cards", "by"]), ...only(sheet, GAME_NAMES) });
  return name === "class" && last === link(name) ? link(name, only(sheet, [...GAME_NAMES, "hands"])) : last;
}

export function Teach({ screen, params }: ScreenProps): VNode {
  const names = Object.keys(TEACHING) as Name[];
  const current = names.find((name) => name === screen) ?? "worksheet";
  const Screen = TEACHING[current];
  return (
    <div class="stack">
      <Tabs
        label={words.teach.label}
        tabs={names.map((name) => [
          words.teach.tabs[name],
          name === current ? location.hash : linkTo(name),
          name === current,
        ])}
      />
      <Screen screen={current} params={params} />
    </div>
  );
}
