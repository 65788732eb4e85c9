import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { type ScreenProps, flagsOf, freshSeed, link } from "../address";
import { counter, flag, kept, maybeNumber } from "../state/kept";
import { clock } from "../text/format";
import { words } from "../text/words";
import { Select, Tick, Waiting } from "../ui/controls";
import { Icon } from "../ui/Icon";
import { Field, Level, OwnHands, Preset, Seed, useGame } from "./fields";
import { Stage } from "./Stage";
import { change, hasOwnHands, useSheets } from "./useSheets";

const USUAL_COUNT = "10";
const TIMERS = [30, 60, 120, 180, 300];

/** Whether it is on the big screen, which hand is up, how many of its solutions are shown, and when its time ends. */
const Lesson = v.object({ isOn: flag, hand: counter, shown: counter, end: maybeNumber });
export type Lesson = v.InferOutput<typeof Lesson>;

/** Chooses some hands, and shows them to a class. */
export function Projector({ screen, params }: ScreenProps): VNode {
  const sheets = useSheets(params, USUAL_COUNT);
  const [state, puzzles] = [kept(link(screen, params), Lesson), sheets.value?.puzzles];
  const hasLevels = useGame(params)?.rules.has_levels !== false;
  const seconds = Math.min(Math.max(Number(params.seconds) || 0, 0), 3600);

  const [isWanted, setWanted] = useState(false);
  function start(): void {
    // A browser allows this only during the click. A phone may not at all, and the stage then fills the window.
    document.documentElement.requestFullscreen?.().catch(() => {});
    setWanted(true);
  }
  function stop(): void {
    if (document.fullscreenElement) void document.exitFullscreen();
    state.set({ isOn: false });
  }
  useEffect(() => {
    if (!isWanted || sheets.busy) return;
    setWanted(false);
    if (!puzzles) return stop();
    const { hand } = state.get();
    state.set({
      isOn: true,
      hand: hand < puzzles.length ? hand : 0,
      shown: 0,
      end: seconds ? Date.now() + seconds * 1000 : null,
    });
  }, [isWanted, sheets.busy]);

  if (puzzles && state.get().isOn) {
    return <Stage puzzles={puzzles} flags={flagsOf(params)} seconds={seconds} state={state} onStop={stop} />;
  }
  return (
    <div class="panel stack lesson">
      <p>{words.project.how}</p>
      <div class="row selects">
        {!hasOwnHands(params) && (hasLevels || params.level) && <Level params={params} />}
        <Preset params={params} />
        <Select
          label={words.project.timer}
          value={params.seconds ?? ""}
          options={[
            ["", words.project.noTimer],
            ...TIMERS.map((each): [string, string] => [String(each), clock(each)]),
          ]}
          onChange={(chosen) => change({ seconds: chosen })}
        />
      </div>
      <div class="row selects">
        <Field
          params={params}
          name="n"
          label={words.project.count}
          placeholder={hasOwnHands(params) ? words.print.all : USUAL_COUNT}
          numeric
        />
        <Seed screen={screen} params={params} />
      </div>
      <OwnHands params={params} />
      <Tick
        label={hasOwnHands(params) ? words.print.keepUnsolvable : words.print.unsolvable}
        checked={Boolean(params.unsolvable)}
        onChange={(on) => change({ unsolvable: on ? "0.1" : undefined })}
      />
      {sheets.error && <Waiting on={sheets} />}
      <div class="row submit">
        {!hasOwnHands(params) && (
          <button onClick={() => change({ seed: freshSeed() })}>{words.print.dealAgain}</button>
        )}
        <button class="primary" disabled={Boolean(sheets.error)} onClick={start}>
          <Icon name="play" />
          {words.common.start}
        </button>
      </div>
    </div>
  );
}
