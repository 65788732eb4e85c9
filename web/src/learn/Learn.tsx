import type { VNode } from "preact";
import { type Params, flagsOf, go, handParams, link } from "../address";
import { type Flags, type Puzzle, handOf } from "../engine/calls";
import { useCall } from "../engine/useCall";
import { words } from "../text/words";
import { HandForm } from "../solve/HandForm";
import { Waiting } from "../ui/controls";
import { Merge } from "./Merge";
import { Subsets } from "./Subsets";
import { Tree } from "./Tree";

const METHODS = ["tree", "merge", "subset"] as const;
type Method = (typeof METHODS)[number];

/** Past this, a whole search is too long to send to the page, and only its top levels are. */
const MOST_CARDS_IN_FULL = 4;
const TOP_LEVELS = 2;
/** The two other methods are only counted for comparison, and are not worth a long wait. */
const SECONDS_FOR_OTHERS = 5;

function Methods({
  puzzle,
  flags,
  method,
  params,
}: {
  puzzle: Puzzle;
  flags: Flags;
  method: Method;
  params: Params;
}): VNode {
  const hand = handOf(puzzle, flags);
  const depth = puzzle.cards.length > MOST_CARDS_IN_FULL ? TOP_LEVELS : undefined;
  const tree = useCall("tree", method === "tree" ? { ...hand, depth: 1 } : null);
  const merge = useCall("merge", method === "merge" ? { ...hand, depth } : null);
  const subset = useCall("subset", method === "subset" ? { ...hand, depth } : null);
  const shown = { tree, merge, subset }[method];
  const counts = METHODS.map((each) => {
    const other = useCall(
      each,
      each !== method && !shown.busy && !shown.retry
        ? { ...hand, depth: 0, seconds: SECONDS_FOR_OTHERS }
        : null,
    );
    return each === method ? shown : other;
  });
  const most = Math.max(1, ...counts.map(({ value }) => value?.step_count ?? 0));

  return (
    <>
      <nav class="methods" aria-label={words.learn.methodsLabel}>
        {METHODS.map((each, place) => {
          const steps = counts[place]?.value?.step_count;
          const unknown = counts[place]?.error ? words.learn.notCounted : "…";
          return (
            <a
              key={each}
              href={link("explain", { ...params, method: each })}
              aria-current={each === method ? "true" : undefined}
            >
              <b>{words.learn.methods[each].name}</b>
              <span>{steps === undefined ? unknown : words.learn.steps(steps)}</span>
              <i style={{ width: `${(100 * (steps ?? 0)) / most}%` }} />
            </a>
          );
        })}
      </nav>
      <section class="panel stack">
        <h2 class="unseen">{words.learn.methods[method].name}</h2>
        <p class="lesson">{words.learn.methods[method].lesson}</p>
        {depth && method !== "tree" && (
          <p class="muted">
            {method === "merge" ? words.learn.mergeShortened : words.learn.subsetsShortened}
          </p>
        )}
        <Waiting on={shown} />
        {shown.error && <p class="muted">{words.learn.tooLarge}</p>}
        {tree.value && <Tree root={tree.value.root} flags={hand.flags} />}
        {merge.value && (
          <Merge events={merge.value.events} total={merge.value.step_count} target={puzzle.target} />
        )}
        {subset.value && <Subsets subsets={subset.value.subsets} hand={hand} cards={puzzle.cards} />}
      </section>
    </>
  );
}

export function Learn({ params: given }: { params: Params }): VNode {
  const params = { ...handParams(given), cards: given.cards || "3 3 8 8" };
  const method = METHODS.find((each) => each === given.method) ?? "tree";
  const flags = flagsOf(params);
  const reading = useCall("read", { text: params.cards, flags });
  return (
    <div class="stack">
      <h2>{words.learn.title}</h2>
      <HandForm
        compact
        params={params}
        action={words.learn.show}
        onSubmit={(draft) => go("explain", { ...draft, method })}
      />
      <Waiting on={reading} />
      {reading.value && (
        <Methods
          key={link("explain", params)}
          puzzle={reading.value}
          flags={flags}
          method={method}
          params={params}
        />
      )}
    </div>
  );
}
