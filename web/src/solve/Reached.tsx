import type { VNode } from "preact";
import type { Hand } from "../engine/calls";
import { useCall } from "../engine/useCall";
import { pretty } from "../text/format";
import { words } from "../text/words";
import { Waiting } from "../ui/controls";

/** A solution for each target of a range. */
export function Reached({ hand, range }: { hand: Hand; range: string[] }): VNode {
  const search = useCall("targets", { ...hand, solutions: true });
  if (!search.value) return <Waiting on={search} />;
  const made = new Map(search.value.solutions.map(({ value, expression }) => [value, expression]));
  return (
    <>
      <h2>{words.solve.reached(made.size, range.length)}</h2>
      <dl class="reached">
        {range.map((target) => (
          <div key={target}>
            <dt>{pretty(target)}</dt>
            <dd class={made.has(target) ? undefined : "muted"}>
              {made.get(target) ?? words.common.noSolution}
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}
