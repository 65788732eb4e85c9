import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Params } from "../address";
import { clock } from "../text/format";
import { words } from "../text/words";
import { save, saved } from "../store";
import { Board } from "./Board";
import { BareTable, Dealt, type HandProps } from "./Dealt";
import { Panel, useWin } from "./Ending";
import { useRound } from "./useRound";

const RUN_SECONDS = 180;

function TimedHand(props: HandProps & { status: VNode; onWin(): void }): VNode {
  const round = useRound(props.puzzle, props.hand);
  const won = useWin(round, props.onWin);
  useEffect(() => {
    if (won) props.next();
  }, [won]);
  return <Board {...props} round={round} />;
}

/** As many hands as the player can solve before the time is up. */
export function Timed({ params, setup, again }: { params: Params; setup: VNode; again(): void }): VNode {
  const record = `${params.rules ?? "classic"}/${params.level ?? "any"}`;
  const [best] = useState(saved().best[record] ?? 0);
  const [end, setEnd] = useState<number>();
  const [left, setLeft] = useState(RUN_SECONDS);
  const [index, setIndex] = useState(0);
  const [score, setScore] = useState(0);
  const isOver = left <= 0;

  useEffect(() => {
    if (end === undefined || isOver) return;
    const timer = setInterval(() => setLeft(Math.ceil((end - Date.now()) / 1000)), 200);
    return () => clearInterval(timer);
  }, [end, isOver]);

  function onWin(): void {
    setScore(score + 1);
    save((old) => ({ best: { ...old.best, [record]: Math.max(old.best[record] ?? 0, score + 1) } }));
  }

  const bestLine = best > 0 && <p class="muted">{words.timed.best(best)}</p>;
  if (end === undefined) {
    const start = (
      <button class="primary" onClick={() => setEnd(Date.now() + RUN_SECONDS * 1000)}>
        {words.common.start}
      </button>
    );
    return (
      <BareTable setup={setup}>
        <Panel title={words.timed.title} actions={start}>
          <p class="figure">{clock(RUN_SECONDS)}</p>
          <p>{words.timed.how}</p>
          {bestLine}
        </Panel>
      </BareTable>
    );
  }
  if (isOver) {
    const replay = (
      <button class="primary" onClick={again}>
        {words.timed.again}
      </button>
    );
    return (
      <BareTable setup={setup}>
        <Panel key="over" title={words.timed.over} good={score > best} actions={replay}>
          <p class="figure">{words.timed.score(score)}</p>
          {score > best ? <p>{words.timed.record}</p> : bestLine}
        </Panel>
      </BareTable>
    );
  }
  const status = (
    <b role="timer" class={left <= 10 ? "clock late" : "clock"}>
      {clock(left)}
    </b>
  );
  const tally = <span>{words.timed.tally(score)}</span>;
  return (
    <Dealt params={{ ...params, index: String(index) }} onEnd={() => setIndex(0)}>
      {(game, place) => (
        <TimedHand
          key={place.index}
          {...game}
          status={status}
          setup={tally}
          onWin={onWin}
          next={() => setIndex(place.index + 1)}
        />
      )}
    </Dealt>
  );
}
