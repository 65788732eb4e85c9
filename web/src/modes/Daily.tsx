import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { FIRST_MODEL, type ScreenProps, link } from "../address";
import { refused } from "../engine/useCall";
import { Board } from "../play/Board";
import { Dealing, Dealt } from "../play/Dealt";
import { Answers, Panel, useWin } from "../play/Ending";
import { PLAYING, type Playing, recordOf, secondsOf } from "../play/playing";
import { type InPlay, useRound } from "../play/useRound";
import { flag, kept } from "../state/kept";
import type { DailyResult } from "../state/progress";
import { save, saved } from "../store";
import { clock } from "../text/format";
import { levelName, words } from "../text/words";
import { Copy } from "../ui/controls";
import { Figures } from "../ui/Figures";
import { isDate, streakUpTo, useToday } from "./days";

// A date's puzzle is kept for good: these levels, from Sunday on, and its model never change.
const LEVEL_BY_WEEKDAY = "5223344";

const State = v.object({ ...PLAYING, isReplay: flag });

function shareText(date: string, { seconds, hints }: DailyResult): string {
  const streak = streakUpTo(date);
  const summary = [
    `⏱ ${clock(seconds)}`,
    hints ? words.daily.hints(hints) : words.daily.noHints,
    ...(streak > 1 ? [words.daily.streak(streak)] : []),
  ];
  return [
    words.daily.shareTitle(date),
    summary.join(" · "),
    new URL(link("daily", { date }), location.href),
  ].join("\n");
}

function DailyHand({
  date,
  level,
  isEarly,
  ...game
}: InPlay & { date: string; level: string; isEarly: boolean }): VNode {
  // A hand that is played before its day does not count, and starts afresh on the day.
  const state = kept(link("daily", { date, early: isEarly ? "1" : "" }), State);
  const [showsAnswer, setShowsAnswer] = useState(false);
  const first = saved().daily[date];
  const isShut = Boolean(first) && !state.get().isReplay;
  function onWin(won: Playing): void {
    // The first result of a day stands.
    if (!isEarly)
      save(({ daily }) => ({ daily: { [date]: { seconds: secondsOf(won), hints: won.hints }, ...daily } }));
  }
  const round = useRound(game, state, {
    record: first ? undefined : recordOf({ level }),
    isOver: isShut,
    onWin,
  });
  const won = useWin(round);
  const result = first ?? { seconds: secondsOf(round), hints: round.hints };

  function replay(): void {
    setShowsAnswer(false);
    state.set({ isReplay: true });
    round.restart();
  }
  const actions = (
    <>
      <button onClick={replay}>{words.common.playAgain}</button>
      {first && <Copy primary text={shareText(date, first)} label={words.daily.share} />}
    </>
  );
  const ending = (won ?? (isShut && !round.hasMoved)) && (
    <Panel title={words.daily.solved} good actions={actions}>
      <Figures
        of={[
          [words.stats.time, clock(result.seconds)],
          [words.stats.hints, result.hints],
          [words.stats.streak, streakUpTo(date)],
        ]}
      />
      {showsAnswer ? (
        <Answers hand={game.hand} won={won} moves={round.moves} />
      ) : (
        <button class="quiet link" onClick={() => setShowsAnswer(true)}>
          {words.daily.showAnswer}
        </button>
      )}
      <p class="muted">{isEarly ? words.daily.early : words.daily.comeBack}</p>
    </Panel>
  );
  return (
    <Board
      {...game}
      round={round}
      hint={round.hint}
      status={date}
      setup={levelName(level)}
      opening={isEarly ? { text: words.daily.early, tone: "plain" } : undefined}
      ending={ending}
    />
  );
}

/** The same puzzle for everyone on one date. */
export function Daily({ params }: ScreenProps): VNode {
  const today = useToday();
  const date = params.date || today;
  if (!isDate(date)) return <Dealing on={refused(words.daily.badDate(date.slice(0, 40)))} />;
  const [level, isEarly] = [LEVEL_BY_WEEKDAY.charAt(new Date(date).getUTCDay()), date > today];
  return (
    <Dealt key={`${date} ${isEarly}`} params={{ seed: date.replaceAll("-", ""), level, model: FIRST_MODEL }}>
      {(game) => <DailyHand {...game} date={date} level={level} isEarly={isEarly} />}
    </Dealt>
  );
}
