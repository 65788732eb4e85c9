import type { VNode } from "preact";
import { words } from "../text/words";
import { rankOf } from "../ui/cards";
import { Icon } from "../ui/Icon";

const upTo = (last: number): string[] => Array.from({ length: last }, (_, place) => String(place + 1));

function keysOf(preset?: string): string[] {
  if (preset === "countdown") return [...upTo(10), "25", "50", "75", "100"];
  return preset === "krypto" ? upTo(25) : upTo(13).map(rankOf);
}

/** A key for each card of the preset's deck. */
export function Keypad(props: { preset?: string; cards: string; onChange(cards: string): void }): VNode {
  const { preset, onChange } = props;
  const cards = props.cards.trim();
  return (
    <div
      class={preset === "countdown" ? "keypad fives" : "keypad"}
      role="group"
      aria-label={words.form.addCard}
    >
      {keysOf(preset).map((key) => (
        <button key={key} type="button" onClick={() => onChange(`${cards} ${key}`.trim())}>
          {key}
        </button>
      ))}
      <button
        type="button"
        aria-label={words.form.removeCard}
        onClick={() => onChange(cards.replace(/[\s,，、]*[^\s,，、]*$/, ""))}
      >
        <Icon name="erase" />
      </button>
    </div>
  );
}
