// One hand in play. Its moves are kept, and the engine says what they give and whether they are legal or win.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Flags, Hand, Move, OpName, Puzzle, Table } from "../engine/calls";
import { Refusal, call } from "../engine/client";
import { useCall } from "../engine/useCall";
import type { Kept } from "../state/kept";
import { words } from "../text/words";
import { type Choice, type Outcome, cardNamed, isPending, mayGoOn, withCard, withOperator } from "./choice";
import { useStopwatch } from "./clocks";
import { type Playing, countWin, secondsOf } from "./playing";

const FULLEST_HINT = 5;
/** Only a far larger hand than any preset's takes this long, and the player waits meanwhile. */
const SECONDS_FOR_A_HINT = 10;
/** Digits that follow each other within this time are one number. */
const TYPING_PAUSE_MS = 900;

export interface InPlay {
  puzzle: Puzzle;
  hand: Hand;
  flags: Flags;
}

export interface Message {
  text: string;
  tone: "plain" | "good" | "bad" | "hint";
}

export interface Round extends Playing, Choice {
  table: Table;
  /** Whether a move was made since the hand came on screen. */
  hasMoved: boolean;
  /** The slots that a hint points at. */
  pointed: number[];
  message?: Message;
  pick(slot: number): void;
  pickValue(value: string): void;
  type(digit: string): void;
  choose(op: OpName): void;
  deselect(): void;
  undo(): void;
  hint(): void;
  claimNoSolution(): void;
  /** Puts the cards back as they were dealt, even after a win. */
  restart(): void;
}

interface Options {
  /** What the win and its time are counted under. Without it they are not. */
  record?: string;
  /** The ideas that hints lead away from. */
  wins?: Move[][];
  /** Stops the clock. */
  isOver?: boolean;
  onWin?(won: Playing, table: Table): void;
}

/** What is lost without harm when the hand leaves the screen. */
interface Live {
  choice: Choice;
  /** A function, so that it follows the language. */
  note?: () => string;
  refused?: Move[];
  tables: Map<string, Table>;
  hasMoved: boolean;
  queue: Promise<void>;
  typing?: number;
}

function asDealt({ cards }: Puzzle): Table {
  return {
    numbers: cards.map((value, slot) => ({ slot, value, expression: null, is_digits: false })),
    won: null,
  };
}

export function useRound({ puzzle, hand }: InPlay, state: Kept<Playing>, options: Options = {}): Round {
  const [, redraw] = useState({});
  const live = useMemo(
    (): Live => ({ choice: {}, tables: new Map(), hasMoved: false, queue: Promise.resolve() }),
    [],
  );
  const [{ gone, turn, latest }] = useState({
    gone: new AbortController(),
    turn: state.get().turn,
    latest: { options },
  });
  latest.options = options;
  const playing = state.get();
  const known = live.tables.get(String(playing.moves));
  const table = known ?? (playing.moves.length > 0 ? { numbers: [], won: null } : asDealt(puzzle));
  const isDone = Boolean(table.won) || playing.isClaimed;

  /** A run may have gone on to its next hand, whose state this one must leave alone. */
  const set = (changes: Partial<Playing>): void => void (state.get().turn === turn && state.set(changes));
  const readClock = useStopwatch(!isDone && !options.isOver, (ms) => set({ ms: state.get().ms + ms }));

  async function tableAfter(moves: Move[]): Promise<Table> {
    const after = live.tables.get(String(moves)) ?? (await call("position", { ...hand, moves }, gone.signal));
    gone.signal.throwIfAborted();
    live.tables.set(String(moves), after);
    return after;
  }

  function win(end: Table): void {
    readClock();
    const won = state.get();
    const { record, onWin } = latest.options;
    set({ isCounted: true });
    if (record && !won.isCounted) countWin(record, secondsOf(won));
    onWin?.(won, end);
  }

  /** Input waits its turn, so that a fast player's taps are never lost. */
  function enqueue(work: () => Promise<void>): void {
    const failed = (): void => void (live.note = () => words.common.crashed);
    live.queue = live.queue.then(work).catch(failed);
    void live.queue.then(() => redraw({}));
  }

  function act(input: (now: Table) => void | Promise<void>): void {
    enqueue(async () => {
      const now = await tableAfter(state.get().moves);
      if (!now.won && !state.get().isClaimed) await input(now);
    });
  }

  function clear(choice: Choice): void {
    Object.assign(live, { choice, note: undefined, refused: undefined });
  }

  async function follow(outcome: Outcome): Promise<void> {
    if (!Array.isArray(outcome)) return clear(outcome);
    const moves = [...state.get().moves, ...outcome];
    try {
      const after = await tableAfter(moves);
      clear({ selected: moves.at(-1)?.[2], isOffered: true });
      live.hasMoved = true;
      readClock();
      set({ moves, reveal: 0 });
      if (after.won) win(after);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      clear({ selected: live.choice.selected, isOffered: true });
      live.refused = moves;
    }
  }

  /** Picks the card that `typed` names. */
  async function name(typed: string, { numbers }: Table): Promise<void> {
    const choice = { ...live.choice, typed: undefined };
    const card = cardNamed(typed, choice, numbers);
    if (card) return follow(withCard(choice.op ? choice : { prefix: choice.prefix }, card.slot));
    clear({});
    live.note = () => words.board.noSuchCard(typed);
  }

  /** Any other input ends the number that was being typed. */
  function actAfterTyping(input: (now: Table) => void | Promise<void>): void {
    act((now) => (live.choice.typed ? name(live.choice.typed, now) : undefined));
    act(input);
  }

  async function type(digit: string, now: Table): Promise<void> {
    const typed = (live.choice.typed ?? "") + digit;
    const isArmed = Boolean(live.choice.op ?? live.choice.prefix);
    const card = cardNamed(typed, live.choice, now.numbers);
    const isOpen = mayGoOn(typed, live.choice, now.numbers);
    clearTimeout(live.typing);
    if (isArmed && card && !isOpen) return name(typed, now);
    clear(isArmed ? { ...live.choice, typed } : { selected: card?.slot, typed });
    if (card || !isOpen) live.typing = window.setTimeout(() => actAfterTyping(() => {}), TYPING_PAUSE_MS);
  }

  async function undo(): Promise<void> {
    const { selected, isOffered } = live.choice;
    if (isPending(live.choice) || live.refused) return clear(isOffered ? { selected, isOffered } : {});
    const moves = state.get().moves.slice(0, -1);
    const [first, second] = (await tableAfter(moves)).numbers;
    clear(second ? {} : { selected: first?.slot, isOffered: true });
    set({ moves, reveal: 0 });
  }

  function hint(): void {
    const { reveal, hints } = state.get();
    clear(live.choice);
    if (reveal < FULLEST_HINT) set({ reveal: reveal + 1, hints: hints + 1 });
  }

  async function claimNoSolution(now: Table): Promise<void> {
    const row = await call("hint", { ...hand, moves: [], reveal: 1 }, gone.signal);
    clear({});
    if (row?.solvable === false) {
      set({ isClaimed: true });
      return win(now);
    }
    // The claim would otherwise be a free hint.
    set({ hints: state.get().hints + 1 });
    live.note = () => words.board.hasSolution;
  }

  // The moves may come from an earlier visit or another tab. Under some rules a card wins before any move.
  useLayoutEffect(() => {
    enqueue(async () => {
      try {
        const now = await tableAfter(state.get().moves);
        const { selected } = live.choice;
        if (selected !== undefined && !now.numbers.some(({ slot }) => slot === selected)) clear({});
        if (now.won && !state.get().isCounted) win(now);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        set({ moves: [], reveal: 0 });
      }
    });
  }, [String(playing.moves)]);
  useLayoutEffect(() => () => gone.abort(), []);

  // Both are asked for from the state, so that they are there after a reload and follow the language.
  const { moves, reveal } = playing;
  const asked = { ...hand, moves, reveal, wins: options.wins, seconds: SECONDS_FOR_A_HINT };
  const hinted = useCall("hint", reveal > 0 && !isDone ? asked : null);
  const refusal = useCall("position", live.refused ? { ...hand, moves: live.refused } : null);

  function message(): Message | undefined {
    const fault = refusal.error ?? live.note?.() ?? hinted.error;
    if (fault) return { text: fault, tone: "bad" };
    if (hinted.busy) return { text: "…", tone: "plain" };
    if (hinted.value !== undefined)
      return { text: hinted.value?.hint ?? words.ideas.noneFromHere, tone: "hint" };
    return undefined;
  }

  return {
    ...playing,
    ...live.choice,
    table,
    hasMoved: live.hasMoved,
    pointed: table.numbers.filter((_, place) => hinted.value?.pair?.includes(place)).map(({ slot }) => slot),
    message: message(),
    pick: (slot) =>
      actAfterTyping(({ numbers }) =>
        numbers.some((held) => held.slot === slot) ? follow(withCard(live.choice, slot)) : undefined,
      ),
    pickValue: (value) => actAfterTyping((now) => name(value, now)),
    type: (digit) => act((now) => type(digit, now)),
    choose: (op) =>
      actAfterTyping(() => {
        const outcome = withOperator(live.choice, op);
        if (outcome) return follow(outcome);
        live.note ??= () => words.board.pickFirst;
      }),
    deselect: () => act(() => clear({})),
    undo: () => act(undo),
    hint: () => actAfterTyping(hint),
    claimNoSolution: () => act(claimNoSolution),
    restart() {
      clear({});
      set({ moves: [], reveal: 0 });
    },
  };
}
