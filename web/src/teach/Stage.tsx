import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Flags, type Puzzle, handOf } from "../engine/calls";
import { useCall } from "../engine/useCall";
import { Timer, useSecondsLeft } from "../play/clocks";
import type { Kept } from "../state/kept";
import { equation, pretty } from "../text/format";
import { words } from "../text/words";
import { Fan } from "../ui/cards";
import { Waiting } from "../ui/controls";
import { Icon } from "../ui/Icon";
import type { Lesson } from "./Projector";

/** So many can be read from the back row. */
const MOST_SOLUTIONS = 6;
const SECONDS_TO_LIST = 5;

/** A clicker sends the first key of each, or an arrow. */
const FORWARD = ["pagedown", "arrowright", "arrowdown", " ", "enter"];
const BACK = ["pageup", "arrowleft", "arrowup", "backspace"];

interface Props {
  puzzles: Puzzle[];
  flags: Flags;
  seconds: number;
  state: Kept<Lesson>;
  onStop(): void;
}

/** The big screen. One key leads through it all: a hand, each of its solutions, and the next hand. */
export function Stage({ puzzles, flags, seconds, state, onStop }: Props): VNode {
  const { hand, shown, end } = state.get();
  const puzzle = puzzles[hand];
  const listing = useCall(
    "ideas",
    puzzle ? { ...handOf(puzzle, flags), wins: [], seconds: SECONDS_TO_LIST } : null,
  );
  const ideas = listing.value?.ideas ?? [];
  const left = useSecondsLeft(shown === 0 ? end : null);

  const goTo = (next: number): void =>
    state.set({ hand: next, shown: 0, end: seconds ? Date.now() + seconds * 1000 : null });
  function forward(): void {
    if (!puzzle) return onStop();
    if (shown < Math.max(1, Math.min(ideas.length, MOST_SOLUTIONS)))
      state.set({ shown: shown + 1, end: null });
    else if (!listing.busy) goTo(hand + 1);
  }
  function back(): void {
    if (shown > 0) state.set({ shown: shown - 1 });
    else if (hand > 0) goTo(hand - 1);
  }
  function onKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const isOnButton = event.target instanceof HTMLButtonElement && [" ", "enter"].includes(key);
    if (isOnButton || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (FORWARD.includes(key)) forward();
    else if (BACK.includes(key)) back();
    else if (key === "n" && puzzle) goTo(hand + 1);
    else return;
    event.preventDefault();
  }
  const stage = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => stage.current?.showModal(), []);
  // The keys must still work after a click on a button.
  useLayoutEffect(() => stage.current?.focus(), [hand, shown]);

  const hasNone = listing.value?.complete && ideas.length === 0;
  const count = `${ideas.length}${listing.value?.complete ? "" : "+"}`;
  return (
    <dialog
      class="stage"
      ref={stage}
      tabIndex={-1}
      aria-label={words.teach.tabs.class}
      onKeyDown={onKey}
      onClose={onStop}
    >
      <div class="stage-top">
        <b>{puzzle && `${hand + 1} / ${puzzles.length}`}</b>
        <h2>{puzzle && words.project.make(pretty(puzzle.target))}</h2>
        {puzzle && end !== null ? <Timer left={left} /> : <span />}
      </div>
      <div
        class={shown > 0 ? "stage-hand solved" : "stage-hand"}
        style={{ "--cards": puzzle?.cards.length }}
        onClick={forward}
      >
        {puzzle ? (
          <div role="img" aria-label={puzzle.cards.map(pretty).join(" ")}>
            <Fan cards={puzzle.cards} />
          </div>
        ) : (
          <h2>{words.project.over}</h2>
        )}
        <ol aria-live="polite">
          {ideas.slice(0, shown).map((idea) => (
            <li key={idea.expression}>{equation(idea)}</li>
          ))}
          {shown > 0 && listing.value && ideas.length === 0 && (
            <li>{hasNone ? words.common.noSolution : words.common.unknown}</li>
          )}
        </ol>
        {shown > 0 && <Waiting on={listing} />}
      </div>
      <div class="row spread">
        <span>{shown > 0 && ideas.length > 0 ? words.project.shown(shown, count) : words.project.keys}</span>
        <span class="row">
          <button aria-label={words.learn.stepBack} onClick={back}>
            <Icon name="back" />
          </button>
          <button aria-label={words.learn.stepForward} onClick={forward}>
            <Icon name="forward" />
          </button>
          {puzzle && <button onClick={() => goTo(hand + 1)}>{words.project.skip}</button>}
          <button onClick={onStop}>{words.project.leave}</button>
        </span>
      </div>
    </dialog>
  );
}
