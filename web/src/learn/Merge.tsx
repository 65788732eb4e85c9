import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { MergeEvent } from "../engine/calls";
import { grouped, pretty } from "../text/format";
import { words } from "../text/words";
import { Chips } from "../ui/cards";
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

function narration(now: MergeEvent, target: string, isLast: boolean): string {
  const step = now.step && stepText(now.step);
  if (now.event === "win") return words.learn.pathWins(target);
  if (isLast && now.event === "undo" && now.depth === 0) return words.learn.allTried;
  if (now.event === "undo") return step ? words.learn.undoStep(step) : words.learn.undoChoice;
  return step ? words.learn.tryStep(step) : words.learn.startCards;
}

export function Merge({
  events,
  total,
  target,
}: {
  events: MergeEvent[];
  total: number;
  target: string;
}): VNode {
  const [at, setAt] = useState(0);
  const [now, last] = [events[at], events.length - 1];
  if (!now) return <></>;
  const path = pathAfter(events.slice(0, at + 1));
  const nextTry = events.findIndex(
    (event, place) => place > at && event.event !== "undo" && event.depth <= 1,
  );
  const count = `${grouped(now.step_count)} / ${grouped(total)}`;
  return (
    <>
      <Transport at={at} last={last} onMove={setAt} />
      <div class="row spread counter">
        <span class="muted">{words.learn.merges(count)}</span>
        <button onClick={() => setAt(nextTry < 0 ? last : nextTry)}>{words.learn.nextBranch}</button>
      </div>
      <p class={now.event === "win" ? "notice good" : "notice"} role="status">
        {narration(now, pretty(target), at === last)}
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
    </>
  );
}
