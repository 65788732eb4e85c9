import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { MergeEvent } from "../engine/calls";
import { grouped, pretty, say } from "../language";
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
  if (now.event === "win")
    return say(`This path reaches ${target}, so the search stops.`, `这条路能得到 ${target}，搜索到此结束。`);
  if (isLast && now.event === "undo" && now.depth === 0)
    return say("Every merge has been tried. There is no solution.", "所有合并都试过了，无解。");
  if (now.event === "undo")
    return step
      ? say(`A dead end: undo ${step}.`, `此路不通，撤销 ${step}。`)
      : say("A dead end: choose other cards.", "此路不通，改选别的牌。");
  return step ? say(`Try ${step}.`, `试试 ${step}。`) : say("Start with these cards.", "从这几张牌开始。");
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
        <span class="muted">{say(`Merges: ${count}`, `合并次数：${count}`)}</span>
        <button onClick={() => setAt(nextTry < 0 ? last : nextTry)}>{say("Next branch", "下一分支")}</button>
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
