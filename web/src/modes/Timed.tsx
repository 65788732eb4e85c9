import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { type ScreenProps, freshSeed, link, replace } from "../address";
import { Timer, useSecondsLeft } from "../play/clocks";
import { BareTable, DealtInRun, NewGame } from "../play/Dealt";
import { Panel } from "../play/Ending";
import { PLAYING, nextHand, recordOf } from "../play/playing";
import { RunHand } from "../play/RunHand";
import { Setup } from "../play/Setup";
import { counter, kept, maybeNumber } from "../state/kept";
import { save, saved } from "../store";
import { clock } from "../text/format";
import { words } from "../text/words";
import { Dialog } from "../ui/controls";

const RUN_SECONDS = 180;

const Run = v.object({ ...PLAYING, end: maybeNumber, score: counter, bestBefore: counter });

function EndRun({ score, onEnd }: { score: number; onEnd(): void }): VNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button aria-haspopup="dialog" title={words.timed.end} onClick={() => setAsking(true)}>
        {words.timed.tally(score)}
        <span aria-label={words.timed.end} role="img">
          {" ✕"}
        </span>
      </button>
      {isAsking && (
        <Dialog
          title={words.timed.endAsk}
          doneLabel={words.timed.end}
          onClose={() => setAsking(false)}
          onDone={onEnd}
        >
          <p>{words.timed.endHow}</p>
        </Dialog>
      )}
    </>
  );
}

/** As many hands as the player can solve before the time is up. A seed is run once: a reload goes on with it. */
export function Timed({ screen, params }: ScreenProps): VNode {
  const [state, record] = [kept(link(screen, params), Run), recordOf(params)];
  const { end, score, bestBefore } = state.get();
  const left = useSecondsLeft(end);
  const [wasRunning, setRunning] = useState(false);
  useEffect(() => void (left > 0 && setRunning(true)), [left > 0]);
  const setup = <Setup screen={screen} params={params} />;
  const best = saved().best[record] ?? 0;
  const bestLine = best > 0 && <p class="muted">{words.timed.best(best)}</p>;

  function onWin(): void {
    const now = state.get().score + 1;
    state.set({ score: now });
    save((old) => ({ best: { ...old.best, [record]: Math.max(old.best[record] ?? 0, now) } }));
  }

  if (!params.seed) return <NewGame screen={screen} params={params} setup={setup} />;
  if (end === null) {
    const start = (
      <button
        class="primary"
        onClick={() => state.set({ end: Date.now() + RUN_SECONDS * 1000, bestBefore: best })}
      >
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
  if (left === 0) {
    const again = (
      <button class="primary" onClick={() => replace(screen, { ...params, seed: freshSeed() })}>
        {words.timed.again}
      </button>
    );
    return (
      <BareTable setup={setup}>
        <Panel
          key="over"
          title={words.timed.over}
          good={score > bestBefore}
          sudden={wasRunning}
          actions={again}
        >
          <p class="figure">{words.timed.score(score)}</p>
          {score > bestBefore ? <p>{words.timed.record}</p> : bestLine}
        </Panel>
      </BareTable>
    );
  }
  const tally = <EndRun score={score} onEnd={() => state.set({ end: Date.now() })} />;
  return (
    <DealtInRun state={state} params={params} setup={tally}>
      {(game, index) => (
        <RunHand
          {...game}
          state={state}
          record={record}
          status={<Timer left={left} />}
          setup={tally}
          onWin={onWin}
          onLeave={() => nextHand(state, index)}
        />
      )}
    </DealtInRun>
  );
}
