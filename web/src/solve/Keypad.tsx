import type { VNode } from "preact";
import { pretty } from "../text/format";
import { words } from "../text/words";
import { rankOf } from "../ui/cards";
import { Icon } from "../ui/Icon";

interface Props {
  deck: number[];
  hasRanks?: boolean;
  cards: string;
  onChange(cards: string): void;
}

/** A key for each card of the deck. Negative cards follow, in the same order. */
export function Keypad({ deck, hasRanks, cards, onChange }: Props): VNode {
  const values = [...new Set(deck)].sort(
    (a, b) => Number(a < 0) - Number(b < 0) || Math.abs(a) - Math.abs(b),
  );
  const isSigned = values.some((value) => value < 0);
  const keys = values.map(String).map((value) => (hasRanks && !isSigned ? rankOf(value) : value));
  return (
    <div class="keypad" role="group" aria-label={words.form.addCard}>
      {keys.map((key) => (
        <button
          key={key}
          type="button"
          class={key.startsWith("-") ? "negative" : undefined}
          onClick={() => onChange(`${cards.trim()} ${key}`.trim())}
        >
          {pretty(key)}
        </button>
      ))}
      <button
        type="button"
        aria-label={words.form.removeCard}
        onClick={() => onChange(cards.trim().replace(/[\s,，、]*[^\s,，、]*$/, ""))}
      >
        <Icon name="erase" />
      </button>
    </div>
  );
}
