import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Puzzle } from "../engine/calls";
import { equation, operand, pretty } from "../text/format";
import { words } from "../text/words";
import { Face, Value, suitsOf } from "../ui/cards";
import { applied, operatorOf } from "../ui/operators";
import { SLOT_KEYS, commandFor, useKeys } from "./keys";
import { Pad, type PadProps } from "./Pad";
import type { InPlay, Message, Round } from "./useRound";

/** Slides the card just made from where its first number lay. */
function useMergeMotion(round: Round, slots: { current: HTMLElement | null }): void {
  const before = useRef(0);
  useLayoutEffect(() => {
    const [from = 0, , to = 0] = round.moves.at(-1) ?? [];
    const isNew = round.hasMoved && round.moves.length > before.current;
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

export function Cards({ puzzle, flags, round }: Pick<Props, "puzzle" | "flags" | "round">): VNode {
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
                  onClick={() => round.pick(slot)}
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

function guidance({ selected, op, prefix, typed, table }: Round, { target, rules }: Puzzle): string {
  const [first, [last, another]] = [table.numbers.find(({ slot }) => slot === selected), table.numbers];
  if (table.won) return equation(table.won);
  const awaited = prefix ? applied(prefix, typed ?? "?") : (typed ?? "?");
  if (op && first) {
    const shown = (first.is_digits && first.expression) || operand(first.value);
    return `${applied(op, shown, awaited)}\u2003${words.board.pickAnother}`;
  }
  if (prefix) return `${awaited}\u2003${words.board.pickFirst}`;
  if (last && !another) {
    const mayGoOn = rules.ops.some((name) => operatorOf(name).unary);
    return (mayGoOn ? words.board.missedSoFar : words.board.missed)(pretty(last.value), pretty(target));
  }
  if (first) return words.board.pickOperator;
  return typed ?? (rules.use === "all" ? words.board.pickUsingAll : words.board.pickUsingAny);
}

interface Props extends InPlay, Omit<PadProps, "ops"> {
  round: Round;
  /** What stands at the top left and right of the table, and above the cards. */
  status?: ComponentChildren;
  setup?: ComponentChildren;
  banner?: ComponentChildren;
  /** Said in place of the usual help, until the player begins. */
  opening?: Message;
  /** Takes the place of the cards and the operators once the hand is over. */
  ending?: VNode | false | null;
}

export function Board(props: Props): VNode {
  const { puzzle, round, next, ending } = props;
  useKeys((key) => (ending ? { n: next }[key] : commandFor(key, round, puzzle.rules.ops, props)));
  const made = round.table.numbers.find(({ slot }) => slot === round.moves.at(-1)?.[2]);
  const hasBegun = round.moves.length > 0 || (round.selected ?? round.prefix ?? round.typed) !== undefined;
  const message = round.message ?? (hasBegun ? undefined : props.opening);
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
        {!ending && props.banner}
        {ending || <Cards {...props} />}
        {!ending && (
          <div class="says" role="status">
            <span class="unseen">{made && `${made.expression} = ${pretty(made.value)}. `}</span>
            <p key={message?.text} class={message?.tone}>
              {message?.text ?? guidance(round, puzzle)}
            </p>
          </div>
        )}
      </section>
      {!ending && <Pad {...props} ops={puzzle.rules.ops} />}
    </div>
  );
}
