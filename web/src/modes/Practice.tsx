import type { VNode } from "preact";
import { type ScreenProps, flagsOf, freshSeed, go, link, replace } from "../address";
import { useCall } from "../engine/useCall";
import { Board } from "../play/Board";
import { Dealing, Dealt, NewGame, inPlay } from "../play/Dealt";
import { Answers, NextButton, Panel, useWin } from "../play/Ending";
import { Action } from "../play/Pad";
import { Playing, recordOf } from "../play/playing";
import { Setup } from "../play/Setup";
import { type InPlay, useRound } from "../play/useRound";
import { kept } from "../state/kept";
import { presetName, words } from "../text/words";
import { EveryIdea } from "./EveryIdea";

export interface HandProps extends InPlay, ScreenProps {
  setup?: VNode;
  next(): void;
}

function OneHand(props: HandProps): VNode {
  const { screen, params, hand } = props;
  const round = useRound(props, kept(link(screen, params), Playing), { record: recordOf(params) });
  const won = useWin(round);
  const mayHaveNone = Boolean(params.unsolvable ?? params.cards);
  const ending = (won ?? round.isClaimed) && (
    <Panel
      title={won ? words.board.won : words.board.rightlyNone}
      good
      actions={<NextButton onClick={props.next} />}
    >
      {won ? <Answers hand={hand} won={won} moves={round.moves} /> : <p>{words.board.nothingWorks}</p>}
    </Panel>
  );
  return (
    <Board
      {...props}
      round={round}
      hint={round.hint}
      action={
        mayHaveNone && <Action icon="none" label={words.common.noSolution} onClick={round.claimNoSolution} />
      }
      status={presetName(params.rules)}
      ending={ending}
    />
  );
}

/** Untimed hands, one after another: each won once, or under `ideas` in every way. */
export function Practice({ screen, params }: ScreenProps): VNode {
  const [Hand, flags] = [screen === "ideas" ? EveryIdea : OneHand, flagsOf(params)];
  const own = useCall("read", params.cards ? { text: params.cards, flags } : null);
  const setup = <Setup screen={screen} params={params} />;
  if (params.cards) {
    if (!own.value) return <Dealing on={own} />;
    return <Hand {...inPlay(own.value, flags)} screen={screen} params={params} next={() => go(screen, {})} />;
  }
  if (!params.seed) return <NewGame screen={screen} params={params} setup={setup} />;
  const filter = screen === "ideas" ? { several: true } : { unsolvable: params.unsolvable };
  const reseed = (): void => replace(screen, { ...params, seed: freshSeed(), index: undefined });
  return (
    <Dealt params={params} setup={setup} filter={filter} onEnd={reseed}>
      {(game, index) => (
        <Hand
          {...game}
          screen={screen}
          params={params}
          setup={setup}
          next={() => replace(screen, { ...params, index: String(index + 1) })}
        />
      )}
    </Dealt>
  );
}
