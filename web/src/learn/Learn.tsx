import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Params, type ScreenProps, flagsOf, go, handParams, link } from "../address";
import { type Flags, type Puzzle, handOf } from "../engine/calls";
import { useCall } from "../engine/useCall";
import { lookOf } from "../presets";
import { HandForm } from "../solve/HandForm";
import { isSameHand, useDraft } from "../state/draft";
import { kept } from "../state/kept";
import { words } from "../text/words";
import { Waiting } from "../ui/controls";
import { operatorOf } from "../ui/operators";
import { useReveal } from "../ui/useReveal";
import { Merge } from "./Merge";
import { Place } from "./place";
import { Subsets } from "./Subsets";
import { Tree } from "./Tree";

const METHODS = ["tree", "merge", "subset"] as const;

/** Past this, a whole search is too long to send to the page, and only its top levels are. */
const MOST_CARDS_IN_FULL = 4;
const TOP_LEVELS = 2;
/** The two other methods are only counted for comparison, and are not worth a long wait. */
const SECONDS_FOR_OTHERS = 5;

function Methods({ puzzle, flags, params }: { puzzle: Puzzle; flags: Flags; params: Params }): VNode {
  const hand = handOf(puzzle, flags);
  const state = kept(link("explain", handParams(params)), Place);
  // Operators on one number multiply the branches at every level, which only the subset table bears well.
  const isBushy = puzzle.rules.ops.some((name) => operatorOf(name).unary);
  const method = METHODS.find((each) => each === params.method) ?? (isBushy ? "subset" : "tree");
  const isLong = puzzle.cards.length > MOST_CARDS_IN_FULL;
  const depth = isBushy && puzzle.cards.length > 2 ? 1 : isLong ? TOP_LEVELS : undefined;
  const tree = useCall("tree", method === "tree" ? hand : null);
  const merge = useCall("merge", method === "merge" ? { ...hand, depth } : null);
  const subset = useCall("subset", method === "subset" ? { ...hand, depth } : null);
  const shown = { tree, merge, subset }[method];
  const needsPath = merge.value?.solvable && depth !== undefined;
  const path = useCall("merge", needsPath ? { ...hand, winning: true } : null);
  const solution = useCall("subset", subset.value ? { ...hand, winning: true } : null);
  const pending = [shown, path, solution].find(({ busy, error }) => busy || error);
  const counts = METHODS.map((each) => {
    const other = useCall(
      each,
      each !== method && !pending?.busy && !pending?.retry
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
              href={link("explain", { ...handParams(params), method: each })}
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
        {pending && <Waiting on={pending} />}
        {pending?.error && <p class="muted">{words.learn.tooLarge}</p>}
        {tree.value && <Tree root={tree.value.root} hand={hand} state={state} />}
        {merge.value && !pending && <Merge search={merge.value} path={path.value?.events} state={state} />}
        {subset.value && solution.value && (
          <Subsets
            table={subset.value.subsets}
            solution={solution.value.subsets}
            cards={puzzle.cards}
            state={state}
          />
        )}
      </section>
    </>
  );
}

export function Learn({ screen, params }: ScreenProps): VNode {
  const [draft, change] = useDraft(screen, params);
  const [attempt, setAttempt] = useState(0);
  const flags = flagsOf(params);
  // With no cards, the form's suggestion is shown.
  const isCurrent = isSameHand(draft, params) || !(params.cards || draft.cards);
  const reading = useCall("read", { text: params.cards || lookOf(params.rules).example, flags });
  const shown = useReveal<HTMLDivElement>(attempt, "start");

  function submit(typed: Params): void {
    change(typed);
    setAttempt(attempt + 1);
    go(screen, { ...handParams(typed), method: params.method });
  }

  return (
    <div class="stack">
      <h2>{words.learn.title}</h2>
      <HandForm compact draft={draft} change={change} action={words.learn.show} onSubmit={submit} />
      <div class="stack lesson-of-hand" ref={shown}>
        {!isCurrent && <p class="muted">{words.learn.pressShow}</p>}
        {isCurrent && <Waiting on={reading} />}
        {isCurrent && reading.value && (
          <Methods
            key={`${link(screen, handParams(params))} ${attempt}`}
            puzzle={reading.value}
            flags={flags}
            params={params}
          />
        )}
      </div>
    </div>
  );
}
