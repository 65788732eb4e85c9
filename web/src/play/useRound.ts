// One hand in play. The engine decides what a move gives and whether it is legal or wins.

import { useEffect, useMemo, useState } from "preact/hooks";
import type { Hand, Held, Move, Op, Puzzle, Table } from "../engine/calls";
import { call } from "../engine/client";
import { pretty } from "../text/format";
import { words } from "../text/words";

const FULLEST_HINT = 5;
/** Only a far larger hand than any preset's takes this long, and the player waits meanwhile. */
const SECONDS_FOR_A_HINT = 10;

export interface RoundState {
  /** The table as dealt and after each move. */
  tables: Table[];
  moves: Move[];
  selected?: number;
  op?: Op;
  /** How much the last hint gave away at this position. */
  reveal: number;
  hints: number;
  /** The slots that a hint points at. */
  pointed: number[];
  message?: { text: string; tone: "plain" | "good" | "bad" | "hint" };
}

export interface Round extends RoundState {
  table: Table;
  /** Taps the card that `find` picks, once earlier input has been dealt with. */
  pick(find: (held: Held, state: RoundState) => boolean): void;
  choose(op: Op): void;
  deselect(): void;
  undo(): void;
  hint(): void;
  tell(message: RoundState["message"]): void;
  restart(): void;
}

const tableOf = ({ tables }: RoundState): Table => tables.at(-1) ?? { numbers: [], won: null };
const CLEARED = { op: undefined, reveal: 0, pointed: [], message: undefined };

export function useRound(puzzle: Puzzle, hand: Hand): Round {
  const [, redraw] = useState({});
  const live = useMemo(() => {
    const numbers = puzzle.cards.map((value, slot) => ({ slot, value, expression: null }));
    const state: RoundState = { ...CLEARED, tables: [{ numbers, won: null }], moves: [], hints: 0 };
    return { state, queue: Promise.resolve(), gone: new AbortController() };
  }, []);
  const { signal } = live.gone;

  /** Input waits its turn, so that a fast player's taps are never lost. */
  function act(change: (state: RoundState) => Partial<RoundState> | Promise<Partial<RoundState>>): void {
    live.queue = live.queue.then(async () => {
      try {
        live.state = { ...live.state, ...(await change(live.state)) };
      } catch (error) {
        live.state = { ...live.state, message: { text: (error as Error).message, tone: "bad" } };
      }
      redraw({});
    });
  }

  useEffect(() => {
    // Under some rules a card that is the target wins before any move.
    act(async () => ({ tables: [await call("position", { ...hand, moves: [] }, signal)] }));
    return () => live.gone.abort();
  }, []);

  async function play(state: RoundState, move: Move): Promise<Partial<RoundState>> {
    const moves = [...state.moves, move];
    const table = await call("position", { ...hand, moves }, signal);
    const [last, another] = table.numbers;
    const [value, target] = [pretty(last?.value ?? ""), pretty(puzzle.target)];
    const text = words.board.missed(value, target);
    const message = table.won || another ? undefined : ({ text, tone: "plain" } as const);
    return { ...CLEARED, tables: [...state.tables, table], moves, selected: move[2], message };
  }

  const rewind = ({ tables, moves }: RoundState, count: number): Partial<RoundState> => ({
    ...CLEARED,
    tables: tables.slice(0, count + 1),
    moves: moves.slice(0, count),
    selected: undefined,
  });

  return {
    ...live.state,
    table: tableOf(live.state),
    pick: (find) =>
      act((state) => {
        const { selected, op } = state;
        const slot = tableOf(state).numbers.find((held) => find(held, state))?.slot;
        if (slot === undefined || tableOf(state).won) return {};
        if (slot === selected) return { selected: undefined, op: undefined };
        if (selected !== undefined && op) return play(state, [selected, op, slot]);
        return { selected: slot, message: state.message?.tone === "hint" ? state.message : undefined };
      }),
    choose: (op) =>
      act(({ selected, message }) => {
        if (selected !== undefined) return { op, message: message?.tone === "bad" ? undefined : message };
        return { message: { text: words.board.pickFirst, tone: "plain" } };
      }),
    deselect: () => act(() => ({ selected: undefined, op: undefined })),
    undo: () =>
      act((state) => (tableOf(state).won ? {} : rewind(state, Math.max(0, state.moves.length - 1)))),
    restart: () => act((state) => rewind(state, 0)),
    tell: (message) => act(() => ({ message })),
    hint: () =>
      act(async (state) => {
        const reveal = Math.min(state.reveal + 1, FULLEST_HINT);
        const request = { ...hand, moves: state.moves, reveal, seconds: SECONDS_FOR_A_HINT };
        const { hint, pair } = await call("hint", request, signal);
        const pointed = tableOf(state).numbers.filter((_, place) => pair?.includes(place));
        return {
          reveal,
          hints: state.hints + Number(reveal > state.reveal),
          pointed: pointed.map(({ slot }) => slot),
          message: { text: hint, tone: "hint" },
        };
      }),
  };
}
