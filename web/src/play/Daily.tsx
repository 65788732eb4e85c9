import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { FIRST_MODEL, link } from "../address";
import { clock } from "../text/format";
import { levelName, words } from "../text/words";
import { type DailyResult, save, saved } from "../store";
import { Copy } from "../ui/controls";
import { Board } from "./Board";
import { Dealing, Dealt, type InPlay } from "./Dealt";
import { Panel, Victory, useWin } from "./Ending";
import { useRound } from "./useRound";

// A date's puzzle is kept for good: these levels, from Sunday on, and its model never change.
const LEVEL_BY_WEEKDAY = "5223344";
const DAY_MS = 86_400_000;

const dateAt = (time: number): string => new Date(time).toISOString().slice(0, 10);
const today = (): string => dateAt(Date.now() - new Date().getTimezoneOffset() * 60_000);
const isDate = (text: string): boolean => !isNaN(Date.parse(text)) && dateAt(Date.parse(text)) === text;

function streakUpTo(date: string): number {
  let days = 0;
  while (saved().daily[dateAt(Date.parse(date) - days * DAY_MS)]) days += 1;
  return days;
}

function summary(date: string, { seconds, hints }: DailyResult): string {
  const streak = streakUpTo(date);
  return [
    `⏱ ${clock(seconds)}`,
    hints ? words.daily.hints(hints) : words.daily.noHints,
    ...(streak > 1 ? [words.daily.streak(streak)] : []),
  ].join(" · ");
}

function Share({ date, result }: { date: string; result: DailyResult }): VNode {
  const page = new URL(link("daily", { date }), location.href);
  const text = [words.daily.shareTitle(date), summary(date, result), page].join("\n");
  return <Copy primary text={text} label={words.daily.share} />;
}

function DailyHand({ date, level, ...game }: InPlay & { date: string; level: string }): VNode {
  const round = useRound(game.puzzle, game.hand);
  const [start] = useState(Date.now());
  const [isDone, setDone] = useState(date in saved().daily);
  const won = useWin(round, () => {
    const seconds = Math.max(1, Math.round((Date.now() - start) / 1000));
    // The first result of a day stands.
    save(({ daily }) => ({ daily: { [date]: { seconds, hints: round.hints }, ...daily } }));
  });
  const result = saved().daily[date];
  let ending: VNode | undefined;
  if (result && won) {
    ending = (
      <Victory
        won={won}
        hand={game.hand}
        moves={round.moves}
        actions={<Share date={date} result={result} />}
      />
    );
  } else if (result && isDone) {
    const actions = (
      <>
        <button onClick={() => setDone(false)}>{words.common.playAgain}</button>
        <Share date={date} result={result} />
      </>
    );
    ending = (
      <Panel title={words.daily.solved} good actions={actions}>
        <p>{summary(date, result)}</p>
        <p class="muted">{words.daily.comeBack}</p>
      </Panel>
    );
  }
  return (
    <Board {...game} round={round} hint={round.hint} status={date} setup={levelName(level)} ending={ending} />
  );
}

/** The same puzzle for everyone on one date. */
export function Daily({ date: asked }: { date?: string }): VNode {
  const [date] = useState(asked || today());
  if (!isDate(date)) {
    const shown = date.slice(0, 40);
    const error = words.daily.badDate(shown);
    return <Dealing on={{ error, busy: false, cancel() {} }} />;
  }
  const level = LEVEL_BY_WEEKDAY.charAt(new Date(date).getUTCDay());
  return (
    <Dealt params={{ seed: date.replaceAll("-", ""), level, model: FIRST_MODEL }}>
      {(game) => <DailyHand {...game} date={date} level={level} />}
    </Dealt>
  );
}
