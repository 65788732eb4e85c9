import type { VNode } from "preact";
import type { MergeEvent, MergeRow } from "../engine/calls";
import type { Kept } from "../state/kept";
import { grouped, pretty } from "../text/format";
import { words } from "../text/words";
import { Chips } from "../ui/cards";
import { useReveal } from "../ui/useReveal";
import type { Place } from "./place";
import { stepText } from "./steps";
import { Transport } from "./Transport";

/** The merges that are open once `events` have happened. */
function pathAfter(events: MergeEvent[]): MergeEvent[] {
  const path: MergeEvent[] = [];
  for (const event of events) {
    if (event.event === "undo") path.pop();
    else if (event.event !== "win") path.push(event);
  }
  return path;
}

function narration(now: MergeEvent, isLast: boolean): string {
  const step = now.step && stepText(now.step);
  if (now.event === "win") return words.learn.pathWins(pretty(now.numbers[0] ?? ""));
  if (isLast && now.event === "undo" && now.depth === 0) return words.learn.allTried;
  if (now.event === "undo") return step ? words.learn.undoStep(step) : words.learn.undoChoice;
  return step ? words.learn.tryStep(step) : words.learn.startCards;
}

/** The top levels of a search, and then the levels below them on the one `path` that wins. */
function completed(events: MergeEvent[], path: MergeEvent[]): MergeEvent[] {
  const before = events.slice(0, -1);
  const depth = before.at(-1)?.depth ?? 0;
  return [...before, ...path.filter((event) => event.depth > depth || event.event === "win")];
}

export function Merge({
  search,
  path: winning,
  state,
}: {
  search: MergeRow;
  path?: MergeEvent[];
  state: Kept<Place>;
}): VNode {
  const events = winning ? completed(search.events, winning) : search.events;
  const last = events.length - 1;
  const at = Math.min(state.get().at, last);
  const setAt = (moment: number): void => state.set({ at: moment });
  const whole = useReveal<HTMLDivElement>(at);
  const now = events[at];
  if (!now) return <></>;
  const path = pathAfter(events.slice(0, at + 1));
  const nextTry = events.findIndex(
    (event, place) => place > at && event.event !== "undo" && event.depth <= 1,
  );
  const count = `${grouped(now.step_count)} / ${grouped(search.step_count)}`;
  return (
    <div class="stack" ref={whole}>
      <Transport at={at} last={last} onMove={setAt} />
      <div class="row spread counter">
        <span class="muted">{words.learn.merges(count)}</span>
        <button onClick={() => setAt(nextTry < 0 ? last : nextTry)}>{words.learn.nextBranch}</button>
      </div>
      <p class={now.event === "win" ? "notice good" : "notice"} role="status">
        {narration(now, at === last)}
      </p>
      <div class="levels path">
        {path.map((event, depth) => (
          <div key={`${depth} ${event.step_count}`} class={now.event === "win" ? "level lit" : "level"}>
            <p class="position">
              <Chips numbers={event.numbers} newest={event.newest} />
              {event.step && <span>{stepText(event.step)}</span>}
            </p>
          </div>
        ))}
      </div>
    </div>
  );
}
