// The numbers round as on television: the target may be out of reach, and a near miss scores.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { type ScreenProps, go, link } from "../address";
import { type Game, type Table, handOf } from "../engine/calls";
import { refused, useCall } from "../engine/useCall";
import { Board } from "../play/Board";
import { Timer, useSecondsLeft } from "../play/clocks";
import { BareTable, Dealing, inPlay } from "../play/Dealt";
import { Panel, useWin } from "../play/Ending";
import { Action } from "../play/Pad";
import { PLAYING, recordOf } from "../play/playing";
import { type InPlay, useRound } from "../play/useRound";
import { type Kept, kept, maybeNumber } from "../state/kept";
import { save } from "../store";
import { clock, equation } from "../text/format";
import { words } from "../text/words";
import { Chips } from "../ui/cards";
import { Waiting } from "../ui/controls";

const FLAGS = { rules: "countdown" };
const SECONDS = 30;
const TILES = 6;
const LARGEST_SMALL = 10;
/** The points for a result that is at most so far from the target. */
const POINTS = [
  [0, 10],
  [5, 7],
  [10, 5],
] as const;

const pointsFor = (distance: number): number => POINTS.find(([within]) => distance <= within)?.[1] ?? 0;

const State = v.object({
  ...PLAYING,
  end: maybeNumber,
  declared: maybeNumber,
  /** Null until the round is over. */
  points: maybeNumber,
  /** How the declared result was made, if it was. */
  working: v.optional(v.string(), ""),
});
type State = v.InferOutput<typeof State>;

interface RoundProps extends InPlay {
  state: Kept<State>;
}

/** So many of `pile`, at random. */
function draw<T>(pile: T[], count: number): T[] {
  const left = [...pile];
  return Array.from({ length: count }).flatMap(() => left.splice(Math.floor(Math.random() * left.length), 1));
}

function ChooseTiles({ game: { deck, range } }: { game: Game }): VNode {
  const [large, small] = [
    deck.filter((tile) => tile > LARGEST_SMALL),
    deck.filter((tile) => tile <= LARGEST_SMALL),
  ];
  function start(count: number): void {
    const params = {
      cards: [...draw(large, count), ...draw(small, TILES - count)].join(" "),
      target: draw(range, 1)[0],
    };
    kept(link("countdown", params), State).set({ end: Date.now() + SECONDS * 1000 });
    go("countdown", params);
  }
  const counts = Array.from({ length: large.length + 1 }, (_, count) => (
    <button key={count} class="count" aria-label={words.countdown.large(count)} onClick={() => start(count)}>
      {count}
    </button>
  ));
  return (
    <BareTable>
      <Panel title={words.more.countdown.name} actions={counts}>
        <p>{words.countdown.how}</p>
        <Chips numbers={large.map(String)} />
        <p>
          <b>{words.countdown.howMany}</b>
        </p>
      </Panel>
    </BareTable>
  );
}

function finish(state: Kept<State>, target: string, won: Table["won"]): void {
  if (state.get().points !== null) return;
  const points = won ? pointsFor(Math.abs(Number(won.value) - Number(target))) : 0;
  state.set({
    points,
    working: won ? equation(won) : "",
    declared: won ? Number(won.value) : state.get().declared,
  });
  save(({ countdown }) => ({
    countdown: { rounds: countdown.rounds + 1, points: countdown.points + points },
  }));
}

function Declare({ state, puzzle, table }: RoundProps & { table: Table }): VNode {
  const distance = (value: string): number => Math.abs(Number(value) - Number(puzzle.target));
  const [nearest] = table.numbers.map(({ value }) => value).sort((a, b) => distance(a) - distance(b));
  const [typed, setTyped] = useState<string>();
  const declared = (typed ?? nearest ?? "").normalize("NFKC").trim();
  const isNumber = /^[1-9]\d{0,8}$/.test(declared);
  function submit(event: Event): void {
    event.preventDefault();
    if (isNumber) state.set({ declared: Number(declared) });
  }
  const action = (
    <button class="primary" form="declare" disabled={!isNumber}>
      {words.countdown.declare}
    </button>
  );
  return (
    <Panel title={words.countdown.whatResult} sudden actions={action}>
      <form id="declare" onSubmit={submit}>
        <input
          class="figure"
          inputMode="numeric"
          autocomplete="off"
          aria-label={words.countdown.whatResult}
          value={typed ?? nearest}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </form>
      <p>{isNumber ? words.countdown.worth(pointsFor(distance(declared))) : words.countdown.needsNumber}</p>
      <p class="muted">{words.countdown.thenShow}</p>
    </Panel>
  );
}

function AgainstTheClock(props: RoundProps): VNode {
  const { state, puzzle } = props;
  const left = useSecondsLeft(state.get().end);
  const round = useRound(props, state, {
    record: recordOf(FLAGS),
    isOver: left === 0,
    onWin: () => state.set({ end: Date.now() }),
  });
  const won = useWin(round);
  useEffect(() => void (won && finish(state, puzzle.target, won)), [won]);
  return (
    <Board
      {...props}
      round={round}
      status={<Timer left={left} />}
      action={
        <Action icon="flag" label={words.countdown.declare} onClick={() => state.set({ end: Date.now() })} />
      }
      ending={left === 0 && !round.table.won && <Declare {...props} table={round.table} />}
    />
  );
}

/** The declared result is the target now. If it lies on the table already, there is nothing left to show. */
function ShowWorking({ declared, ...props }: RoundProps & { declared: string }): VNode {
  const { state, flags } = props;
  const puzzle = { ...props.puzzle, target: declared, targets: [declared] };
  const game = { puzzle, flags, hand: handOf(puzzle, flags) };
  const round = useRound(game, state);
  const won = useWin(round);
  useEffect(() => void (won && finish(state, props.puzzle.target, won)), [won]);
  return (
    <Board
      {...game}
      round={round}
      banner={<p class="banner">{words.countdown.showWorking(declared)}</p>}
      action={
        <Action icon="flag" label={words.countdown.giveUp} onClick={() => finish(state, declared, null)} />
      }
    />
  );
}

function Result({ state, hand, puzzle }: RoundProps): VNode {
  const { points, working, declared } = state.get();
  const search = useCall("solve", { ...hand, closest: true });
  const best = search.value?.best;
  const next = (
    <button class="primary" onClick={() => go("countdown", {})}>
      {words.countdown.nextRound}
    </button>
  );
  return (
    <BareTable>
      <Panel title={words.countdown.points(points ?? 0)} good={Boolean(points)} actions={next}>
        <p>
          <Chips numbers={puzzle.cards} /> → <b>{puzzle.target}</b>
        </p>
        <p class={working ? "equation" : undefined}>
          {working || words.countdown.notShown(String(declared))}
        </p>
        <Waiting on={search} />
        {best && <p class="muted">{search.value?.solvable ? words.countdown.exact : words.countdown.best}</p>}
        {best && <p class="best">{equation(best)}</p>}
      </Panel>
    </BareTable>
  );
}

export function Countdown({ screen, params }: ScreenProps): VNode {
  const game = useCall("game", params.cards ? null : { flags: FLAGS });
  const flags = { ...FLAGS, target: params.target };
  const reading = useCall("read", params.cards ? { text: params.cards, flags } : null);
  if (game.value) return <ChooseTiles game={game.value} />;
  if (!reading.value) return <Dealing on={params.cards ? reading : game} />;
  const { cards, target } = reading.value;
  if (![...cards, target].every((number) => /^\d{1,9}$/.test(number))) {
    return <Dealing on={refused(words.countdown.needsWhole)} />;
  }
  const state = kept(link(screen, params), State);
  const [round, { end, declared, points }] = [{ ...inPlay(reading.value, flags), state }, state.get()];
  if (points !== null) return <Result {...round} />;
  if (declared !== null) return <ShowWorking {...round} declared={String(declared)} />;
  if (end !== null) return <AgainstTheClock {...round} />;
  const start = (
    <button class="primary" onClick={() => state.set({ end: Date.now() + SECONDS * 1000 })}>
      {words.common.start}
    </button>
  );
  return (
    <BareTable>
      <Panel title={words.more.countdown.name} actions={start}>
        <p class="figure">{clock(SECONDS)}</p>
        <p>{words.countdown.how}</p>
      </Panel>
    </BareTable>
  );
}
