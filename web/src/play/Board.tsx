import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Flags, Puzzle } from "../engine/calls";
import { SIGNS, equation, operand, pretty } from "../text/format";
import { words } from "../text/words";
import { Face, Value, suitsOf } from "../ui/cards";

import { type Commands, SLOT_KEYS, useKeys } from "./keys";
import { Pad } from "./Pad";
import type { Round } from "./useRound";

/** Slides the card just made from where its first number lay. */
function useMergeMotion(round: Round, slots: { current: HTMLElement | null }): void {
  const before = useRef(0);
  useLayoutEffect(() => {
    const [from = 0, , to = 0] = round.moves.at(-1) ?? [];
    const isNew = round.moves.length > before.current;
    before.current = round.moves.length;
    const [start, end] = [slots.current?.children[from], slots.current?.children[to]];
    if (!isNew || !start || !end || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const [a, b] = [start.getBoundingClientRect(), end.getBoundingClientRect()];
    const away = { translate: `${a.x - b.x}px ${a.y - b.y}px`, scale: 0.9 };
    end
      .querySelector(".card")
      ?.animate([away, { scale: 1.07, offset: 0.7 }, {}], { duration: 280, easing: "ease-out" });
  }, [round.moves.length]);
}

function Cards({ puzzle, flags, round }: Pick<Props, "puzzle" | "flags" | "round">): VNode {
  const slots = useRef<HTMLDivElement>(null);
  useMergeMotion(round, slots);
  const count = puzzle.cards.length;
  const suits = suitsOf(puzzle.cards, flags);
  const [narrow, wide] = [Math.ceil(Math.sqrt(count)), Math.min(count, Math.ceil(Math.sqrt(count * 6)))];
  const shape = {
    "--narrow-columns": String(narrow),
    "--narrow-rows": String(Math.ceil(count / narrow)),
    "--wide-columns": String(wide),
    "--wide-rows": String(Math.ceil(count / wide)),
  };
  return (
    <div class="table">
      <div class="slots" ref={slots} style={shape} role="group" aria-label={words.common.cards}>
        {puzzle.cards.map((_, slot) => {
          const held = round.table.numbers.find((number) => number.slot === slot);
          const [suit, selected] = [suits[slot], round.selected === slot];
          return (
            <div key={slot} class="slot" style={{ "--slot": String(slot) }}>
              {held && (
                <button
                  class={round.pointed.includes(slot) ? "card pointed" : "card"}
                  aria-label={pretty(held.value) + (held.expression ? ` = ${held.expression}` : "")}
                  aria-pressed={selected}
                  onClick={() => round.pick((number) => number.slot === slot)}
                >
                  <Face {...held} suit={suit} />
                </button>
              )}
              {held && SLOT_KEYS[slot] && <kbd aria-hidden="true">{SLOT_KEYS[slot].toUpperCase()}</kbd>}
            </div>
          );
        })}
      </div>
    </div>
  );
}

function guidance({ selected, op, table }: Round, { use }: Puzzle): string {
  if (table.won) return equation(table.won);
  const first = table.numbers.find(({ slot }) => slot === selected);
  if (op && first) return `${operand(first.value)} ${SIGNS[op]} ?\u2003${words.board.pickAnother}`;
  if (selected !== undefined) return words.board.pickOperator;
  return use === "all" ? words.board.pickUsingAll : words.board.pickUsingAny;
}

interface Props extends Commands {
  puzzle: Puzzle;
  flags: Flags;
  round: Round;
  /** What stands at the top left and right of the table. */
  status?: ComponentChildren;
  setup?: ComponentChildren;
  nextLabel?: string;
  /** Takes the place of the cards and the operators once the hand is over. */
  ending?: VNode;
}

export function Board(props: Props): VNode {
  const { puzzle, round, hint, next, ending } = props;
  useKeys(round, ending ? { next } : { hint, next });
  const made = round.table.numbers.find(({ slot }) => slot === round.moves.at(-1)?.[2]);
  return (
    <div class={round.table.won ? "board won" : "board"}>
      <section class="felt">
        <div class="felt-top">
          <div class="status">{props.status}</div>
          <h2>
            <small>{words.board.make}</small> <Value value={puzzle.target} />
          </h2>
          <div class="setup">{props.setup}</div>
        </div>
        {ending ?? <Cards {...props} />}
        <div class={ending ? "unseen" : "says"} role="status">
          <span class="unseen">{made && `${made.expression} = ${pretty(made.value)}. `}</span>
          <p key={round.message?.text} class={round.message?.tone}>
            {round.message?.text ?? guidance(round, puzzle)}
          </p>
        </div>
      </section>
      {!ending && <Pad {...props} ops={puzzle.ops} />}
    </div>
  );
}
