import type { VNode } from "preact";
import type { Flags, Held } from "../engine/calls";
import { lookOf } from "../presets";
import { pretty } from "../text/format";

/** Spade, heart, club and diamond, each about 20 units across and centred on the origin. */
const SUITS = [
  "M0-10C3-5 9.5-2 9.5 2.5A4.4 4.4 0 0 1 1 4.5Q1.5 8.5 4 10H-4Q-1.5 8.5-1 4.5A4.4 4.4 0 0 1-9.5 2.5C-9.5-2-3-5 0-10Z",
  "M0 10C-3 5-9.5 1-9.5-4.5A4.8 4.8 0 0 1 0-5A4.8 4.8 0 0 1 9.5-4.5C9.5 1 3 5 0 10Z",
  "M-2.8-1.8A4.6 4.6 0 1 1 2.8-1.8A4.6 4.6 0 1 1 1 3.5Q1.3 8.5 4 10H-4Q-1.3 8.5-1 3.5A4.6 4.6 0 1 1-2.8-1.8Z",
  "M0-10.5Q3.5-4.5 8 0Q3.5 4.5 0 10.5Q-3.5 4.5-8 0Q-3.5-4.5 0-10.5Z",
];

/** The heights of the pips in the two outer columns, and in the middle one. */
const PIPS: Record<string, [number[], number[]]> = {
  2: [[], [38, 102]],
  3: [[], [38, 70, 102]],
  4: [[42, 98], []],
  5: [[42, 98], [70]],
  6: [[42, 70, 98], []],
  7: [[38, 70, 102], [54]],
  8: [
    [38, 70, 102],
    [54, 86],
  ],
  9: [[37, 59, 81, 103], [70]],
  10: [
    [37, 59, 81, 103],
    [48, 92],
  ],
};

/** The letters, and a crown to go with the last three. */
const LETTERS: Record<string, [string, string?]> = {
  1: ["A"],
  11: ["J", "M38 57l-1-11 7.5 5 5.5-9 5.5 9 7.5-5-1 11zM38 59h24v4H38z"],
  12: ["Q", "M37 57l-4-13 8 6 2-11 5 9 2-12 2 12 5-9 2 11 8-6-4 13zM37 59h26v4H37z"],
  13: ["K", "M36 57l-3-16 10 7 5.5-7v-2H46v-3h2.5v-3h3v3H54v3h-2.5v2l5.5 7 10-7-3 16zM36 59h28v4H36z"],
};

export const rankOf = (value: string): string => LETTERS[value]?.[0] ?? value;

const unsigned = (value: string): string => value.replace("-", "");

/** A suit for each card, so that equal cards differ; none if they are not all playing cards. */
export function suitsOf(cards: string[], { rules, faces = "11" }: Flags): number[] {
  const isSigned = rules?.toLowerCase() === "signed";
  const ranks = isSigned ? cards.map(unsigned) : cards;
  if (!lookOf(rules).hasPlayingCards) return [];
  if (faces !== "11" && ranks.some((rank) => Number(rank) > 10)) return [];
  if (!ranks.every((rank) => rank in PIPS || rank in LETTERS)) return [];
  const distinct = [...new Set(cards)];
  return cards.map((card, place) => {
    const earlier = cards.slice(0, place).filter((other) => other === card).length;
    const turn = distinct.indexOf(card) + earlier + Number(ranks[0]);
    // The odd suits are the red ones.
    return isSigned ? (turn % 2) * 2 + Number(card.startsWith("-")) : turn % 4;
  });
}

function PlayingCard({ value: signed, suit }: { value: string; suit: number }): VNode {
  const value = unsigned(signed);
  // The colour says that a card is negative, but not to everyone.
  const sign = value === signed ? "" : "−";
  const pip = (x: number, y: number, scale: number, turned = false): VNode => (
    <path d={SUITS[suit]} transform={`translate(${x} ${y}) scale(${turned ? -scale : scale})`} />
  );
  // Both corners stand upright, since a child would read a turned 9 as 6.
  const index = (x: number, y: number): VNode => (
    <text x={x} y={y} font-size="25" letter-spacing={value === "10" ? -2 : 0}>
      {sign + rankOf(value)}
    </text>
  );
  const inset = (value === "10" ? 18 : 15) + (sign ? 8 : 0);
  const [outer, middle] = PIPS[value] ?? [[], []];
  const [letter, crown] = LETTERS[value] ?? [];
  const size = Number(value) > 6 ? 0.76 : 0.95;
  return (
    <svg class={`face ${suit % 2 ? "red" : "black"}`} viewBox="0 0 100 140" aria-hidden="true">
      {index(inset, 26)}
      {pip(15, 37, 0.52)}
      {index(99 - inset, 131)}
      {pip(85, 102, 0.52)}
      {outer.flatMap((y) => [pip(36, y, size, y > 70), pip(64, y, size, y > 70)])}
      {middle.map((y) => pip(50, y, size, y > 70))}
      {letter && !crown && (
        <>
          {pip(50, 70, 2.8)}
          <text class="worth" x="50" y="77" font-size="22">
            {sign}1
          </text>
        </>
      )}
      {crown && (
        <>
          <rect class="frame" x="28" y="28" width="44" height="84" rx="5" />
          <path class="crown" d={crown} />
          <text x="50" y="97" font-size={sign ? 21 : 28}>
            {sign + value}
          </text>
        </>
      )}
    </svg>
  );
}

/** An exact number; a fraction stands over its bar. */
export function Value({ value }: { value: string }): VNode {
  const [, sign, top, bottom] = /^(-?)(\d+)\/(\d+)$/.exec(value) ?? [];
  if (!bottom) return <span class="value">{pretty(value)}</span>;
  return (
    <span class="value" role="img" aria-label={pretty(value)}>
      {sign && "−"}
      <span class="fraction">
        <span>{top}</span>
        <span>{bottom}</span>
      </span>
    </span>
  );
}

/** A card that is only a number, with the expression that made it, if any. */
function NumberCard({ value, expression }: { value: string; expression: string | null }): VNode {
  const digits = Math.max(...value.split("/").map((part) => part.length));
  const size = Math.max(9, Math.min(value.includes("/") ? 32 : 50, 112 / digits));
  return (
    <span class={expression === null ? "face number" : "face number made"} aria-hidden="true">
      <span style={{ fontSize: `${size}cqw` }}>
        <Value value={value} />
      </span>
      {expression && <small>{expression}</small>}
    </span>
  );
}

export function Face(props: Partial<Held> & { value: string; suit?: number }): VNode {
  const { value, suit, expression = null } = props;
  if (expression && props.is_digits) {
    return <NumberCard value={expression} expression={expression === value ? "" : `= ${value}`} />;
  }
  if (suit === undefined || expression) return <NumberCard value={value} expression={expression} />;
  return <PlayingCard value={value} suit={suit} />;
}

/** A hand to look at. With no `flags` the cards are plain numbers, which can be read from afar. */
export function Fan({ cards, flags }: { cards: string[]; flags?: Flags }): VNode {
  const suits = flags ? suitsOf(cards, flags) : [];
  return (
    <span class="fan">
      {cards.map((value, place) => (
        <span key={place} class="slot">
          <Face value={value} suit={suits[place]} />
        </span>
      ))}
    </span>
  );
}

/** Numbers as a row of small cards. */
export function Chips({ numbers, newest }: { numbers: string[]; newest?: number | null }): VNode {
  return (
    <span class="chips">
      {numbers.map((value, place) => (
        <span key={place} class={place === newest ? "chip made" : "chip"}>
          <Value value={value} />
        </span>
      ))}
    </span>
  );
}
