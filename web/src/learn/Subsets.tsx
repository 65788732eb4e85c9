import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Subset, SubsetValue } from "../engine/calls";
import type { Kept } from "../state/kept";
import { pretty } from "../text/format";
import { words } from "../text/words";
import { Value } from "../ui/cards";
import { useReveal } from "../ui/useReveal";
import type { Place } from "./place";
import { stepText } from "./steps";
import { Transport } from "./Transport";

const FIRST_SHOWN = 10;

interface RowProps {
  subset: Subset;
  /** The values that the solution uses, which `subset` may leave out. */
  winners: SubsetValue[];
  cards: string[];
  state: string;
  onPick(value?: SubsetValue): void;
  picked?: SubsetValue;
}

function Row({ subset, winners, cards, state, picked, onPick }: RowProps): VNode {
  const [showsAll, setShowsAll] = useState(false);
  const rest = subset.values.filter(({ winning }) => !winning);
  // The shortest to write are the easiest to take in.
  const plainest = new Set([...rest].sort((a, b) => a.value.length - b.value.length).slice(0, FIRST_SHOWN));
  const shown = [...winners, ...rest.filter((value) => showsAll || plainest.has(value) || value === picked)];
  const holds = (place: number): boolean => Boolean(subset.mask & (1 << place));
  const hidden = subset.value_count - shown.length;
  const step = picked && shown.includes(picked) ? picked.step : null;
  const origin = useReveal<HTMLParagraphElement>(step);
  return (
    <li class={state}>
      <span
        class="chips"
        role="img"
        aria-label={cards
          .filter((_, place) => holds(place))
          .map(pretty)
          .join(", ")}
      >
        {cards.map((card, place) => (
          <span key={place} class={holds(place) ? "chip" : "chip out"}>
            <Value value={card} />
          </span>
        ))}
      </span>
      {state !== "empty" && (
        <>
          <span class="muted">{words.learn.values(subset.value_count)}</span>
          <div class="branches">
            {shown.map((value) => (
              <button
                key={value.value}
                class={value.winning ? "lit" : undefined}
                aria-pressed={value === picked}
                onClick={() => onPick(value === picked ? undefined : value)}
              >
                {pretty(value.value)}
                {value.winning && (
                  <span role="img" aria-label={words.learn.inSolution}>
                    ★
                  </span>
                )}
              </button>
            ))}
            {!showsAll && rest.length > FIRST_SHOWN && (
              <button class="quiet" onClick={() => setShowsAll(true)}>
                {words.learn.moreValues(hidden)}
              </button>
            )}
            {step && (
              <p class="notice" role="status" ref={origin}>
                {words.learn.fromRows(stepText(step))}
              </p>
            )}
          </div>
        </>
      )}
    </li>
  );
}

interface Props {
  /** The table, or its top levels. */
  table: Subset[];
  /** The rows and values that the solution uses, at every level. */
  solution: Subset[];
  cards: string[];
  state: Kept<Place>;
}

export function Subsets({ table, solution, cards, state }: Props): VNode {
  const subsets = [...table, ...solution.filter(({ mask }) => table.every((row) => row.mask !== mask))];
  const winnersOf = (wanted: number): SubsetValue[] =>
    solution.find(({ mask }) => mask === wanted)?.values ?? [];
  const filled = Math.min(state.get().filled ?? cards.length, subsets.length);
  const [row = 0, text] = state.get().picked ?? [];
  const values = [...winnersOf(row), ...(table.find(({ mask }) => mask === row)?.values ?? [])];
  const picked = values.find(({ value }) => value === text);
  const list = useRef<HTMLOListElement>(null);
  const before = useRef(filled);
  useEffect(() => {
    if (filled !== before.current)
      list.current?.children[Math.max(0, filled - 1)]?.scrollIntoView({ block: "nearest" });
    before.current = filled;
  }, [filled]);
  const stateOf = ({ mask }: Subset, place: number): string => {
    if (place >= filled) return "empty";
    return picked?.from?.includes(mask) ? "source" : "filled";
  };
  return (
    <>
      <Transport at={filled} last={subsets.length} onMove={(rows) => state.set({ filled: rows })} />
      <ol class="subsets" ref={list}>
        {subsets.map((subset, place) => (
          <Row
            key={subset.mask}
            subset={subset}
            winners={winnersOf(subset.mask)}
            cards={cards}
            state={stateOf(subset, place)}
            picked={picked}
            onPick={(value) => state.set({ picked: value ? [subset.mask, value.value] : null })}
          />
        ))}
      </ol>
    </>
  );
}
