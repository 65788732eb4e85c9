// Two players on one phone, facing each other. Player 0 sits at the bottom.

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import * as v from "valibot";
import { type ScreenProps, freshSeed, link, replace } from "../address";
import { useCall } from "../engine/useCall";
import { Board } from "../play/Board";
import { Timer, useSecondsLeft } from "../play/clocks";
import { BareTable, DealtInRun, NewGame } from "../play/Dealt";
import { NextButton, Panel, useWin } from "../play/Ending";
import { useKeys } from "../play/keys";
import { Action } from "../play/Pad";
import { PLAYING, nextHand } from "../play/playing";
import { Setup } from "../play/Setup";
import { type InPlay, useRound } from "../play/useRound";
import { type Kept, flag, kept, maybeNumber } from "../state/kept";
import { equation, pretty } from "../text/format";
import { words } from "../text/words";
import { Fan } from "../ui/cards";
import { Figures } from "../ui/Figures";

const POINTS_TO_WIN = 5;
/** Time to tap an answer in, and not to find one. */
const SECONDS_A_CARD = 3;
const BUZZ_KEYS = ["m", "z"];

const State = v.object({
  ...PLAYING,
  hasStarted: flag,
  scores: v.optional(v.tuple([v.number(), v.number()]), [0, 0]),
  /** Who has buzzed, and when their time is up. */
  buzzer: maybeNumber,
  end: maybeNumber,
  isSettled: flag,
  /** Who took the hand, if anyone did. */
  scorer: maybeNumber,
  answer: v.optional(v.string(), ""),
});
type State = v.InferOutput<typeof State>;

interface HandProps extends InPlay {
  state: Kept<State>;
}

function settle(state: Kept<State>, scorer: number | null, answer = ""): void {
  const { isSettled, scores } = state.get();
  if (isSettled) return;
  const [bottom, top] = scores;
  state.set({
    isSettled: true,
    scorer,
    answer,
    scores: [bottom + Number(scorer === 0), top + Number(scorer === 1)],
  });
}

function Buzzers({ state, puzzle, flags }: HandProps): VNode {
  function buzz(buzzer: number): void {
    const end = Date.now() + SECONDS_A_CARD * puzzle.cards.length * 1000;
    if (state.get().buzzer === null) state.set({ buzzer, end });
  }
  useKeys((key) => (BUZZ_KEYS.includes(key) ? () => buzz(BUZZ_KEYS.indexOf(key)) : undefined));
  const side = (player: number): VNode => (
    <div class={player ? "side turned" : "side"}>
      <div role="img" aria-label={puzzle.cards.map(pretty).join(", ")}>
        <Fan cards={puzzle.cards} flags={flags} />
      </div>
      {/* The first finger down wins, and a second one on the screen would stop a click. */}
      <button
        class={`buzzer player-${player}`}
        onPointerDown={() => buzz(player)}
        onClick={() => buzz(player)}
      >
        <b>{words.duel.buzz(pretty(puzzle.target))}</b>
        <span>{words.duel.standing(words.duel.players[player] ?? "", state.get().scores[player] ?? 0)}</span>
      </button>
    </div>
  );
  return (
    <div class="board">
      <section class="felt duel">
        {side(1)}
        <button class="quiet" onClick={() => settle(state, null)}>
          {words.duel.pass}
        </button>
        {side(0)}
      </section>
    </div>
  );
}

function Answering({ buzzer, ...props }: HandProps & { buzzer: number }): VNode {
  const { state } = props;
  const left = useSecondsLeft(state.get().end);
  const round = useRound(props, state);
  const won = useWin(round);
  const isLate = left === 0 && !round.isCounted;
  useEffect(() => void (won && settle(state, buzzer, equation(won))), [won]);
  useEffect(() => void (isLate && settle(state, 1 - buzzer)), [isLate]);
  return (
    <div class={buzzer ? "board turned" : "board"}>
      <Board
        {...props}
        round={round}
        status={<Timer left={left} />}
        setup={words.duel.players[buzzer]}
        action={
          <Action
            icon="flag"
            label={words.countdown.giveUp}
            onClick={() => !round.isCounted && settle(state, 1 - buzzer)}
          />
        }
      />
    </div>
  );
}

function Settled({ state, hand, next, again }: HandProps & { next(): void; again(): void }): VNode {
  const { scorer, scores, answer } = state.get();
  const [solution] = useCall("ideas", answer ? null : { ...hand, wins: [], seconds: 2 }).value?.ideas ?? [];
  const name = scorer === null ? undefined : words.duel.players[scorer];
  const isOver = Math.max(...scores) >= POINTS_TO_WIN;
  const title = name ? (isOver ? words.duel.wins : words.duel.scores)(name) : words.duel.nobody;
  const rematch = (
    <button class="primary" onClick={again}>
      {words.common.playAgain}
    </button>
  );
  return (
    <div class={scorer ? "board turned" : "board"}>
      <BareTable>
        <Panel title={title} good={isOver} sudden actions={isOver ? rematch : <NextButton onClick={next} />}>
          <Figures of={scores.map((score, player) => [words.duel.players[player] ?? "", score])} />
          <p class="equation">{answer || (solution && equation(solution))}</p>
        </Panel>
      </BareTable>
    </div>
  );
}

export function Duel({ screen, params }: ScreenProps): VNode {
  const state = kept(link(screen, params), State);
  const { hasStarted, buzzer, isSettled } = state.get();
  const setup = <Setup screen={screen} params={params} />;
  if (!params.seed) return <NewGame screen={screen} params={params} setup={setup} />;
  if (!hasStarted) {
    const start = (
      <button class="primary" onClick={() => state.set({ hasStarted: true })}>
        {words.common.start}
      </button>
    );
    return (
      <BareTable setup={setup}>
        <Panel title={words.more.duel.name} actions={start}>
          <p>{words.duel.how(SECONDS_A_CARD, POINTS_TO_WIN)}</p>
        </Panel>
      </BareTable>
    );
  }
  function next(index: number): void {
    nextHand(state, index);
    state.set({ buzzer: null, end: null, isSettled: false });
  }
  const again = (): void => replace(screen, { ...params, seed: freshSeed() });
  return (
    <DealtInRun state={state} params={params} setup={setup}>
      {(game, index) => {
        if (isSettled) return <Settled {...game} state={state} next={() => next(index)} again={again} />;
        return buzzer === null ? (
          <Buzzers {...game} state={state} />
        ) : (
          <Answering {...game} state={state} buzzer={buzzer} />
        );
      }}
    </DealtInRun>
  );
}
