import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { MODEL, type Params, flagsOf, freshSeed, go, link, replace } from "../address";
import { useCall } from "../engine/useCall";
import { presetName, words } from "../text/words";
import { saved } from "../store";
import { Tabs } from "../ui/controls";
import { Board } from "./Board";
import { Daily } from "./Daily";
import { BareTable, Dealing, Dealt, type HandProps, inPlay } from "./Dealt";
import { NextButton, Victory, useWin } from "./Ending";
import { EveryIdea } from "./EveryIdea";
import { Setup } from "./Setup";
import { Timed } from "./Timed";
import { useRound } from "./useRound";

function Practice(props: HandProps): VNode {
  const round = useRound(props.puzzle, props.hand);
  const won = useWin(round);
  const actions = <NextButton onClick={props.next} />;
  return (
    <Board
      {...props}
      round={round}
      hint={round.hint}
      status={presetName(props.flags.rules)}
      ending={won && <Victory won={won} hand={props.hand} moves={round.moves} actions={actions} />}
    />
  );
}

function Game({ mode, params }: { mode: string; params: Params }): VNode {
  const [Hand, flags] = [mode === "ideas" ? EveryIdea : Practice, flagsOf(params)];
  const own = useCall("read", params.cards ? { text: params.cards, flags } : null);
  const isNamed = Boolean(params.seed ?? params.cards);

  useEffect(() => {
    if (isNamed) return;
    const { rules, level: usual } = saved();
    const chosen = params.level ?? usual;
    const level = chosen === "any" ? undefined : chosen;
    replace(mode, { rules, ...params, level, model: level && (params.model ?? MODEL), seed: freshSeed() });
  });

  if (!isNamed) return <BareTable pad />;
  if (params.cards) {
    if (!own.value) return <Dealing on={own} />;
    return <Hand {...inPlay(own.value, flags)} next={() => go(mode, {})} />;
  }
  const setup = <Setup screen={mode} params={params} />;
  const reseed = (): void => replace(mode, { ...params, seed: freshSeed(), index: undefined });
  if (mode === "timed") return <Timed params={params} setup={setup} again={reseed} />;
  return (
    <Dealt params={params} setup={setup} several={mode === "ideas"} onEnd={reseed}>
      {(game, { index }) => (
        <Hand {...game} setup={setup} next={() => replace(mode, { ...params, index: String(index + 1) })} />
      )}
    </Dealt>
  );
}

export function Play({ screen, params }: { screen: string; params: Params }): VNode {
  const modes = {
    play: words.modes.play,
    timed: words.modes.timed,
    ideas: words.modes.ideas,
    daily: words.modes.daily,
  };
  const mode = Object.hasOwn(modes, screen) ? screen : "play";
  const key = link(mode, params);
  return (
    <>
      <Tabs
        label={words.modes.label}
        tabs={Object.entries(modes).map(([name, text]) => [text, link(name), name === mode])}
      />
      {mode === "daily" ? (
        <Daily key={key} date={params.date} />
      ) : (
        <Game key={key} mode={mode} params={params} />
      )}
    </>
  );
}
