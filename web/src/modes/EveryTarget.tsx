// Four fours and the year game: one hand, and each target of a range in turn.

import type { VNode } from "preact";
import { type Params, type ScreenProps, flagsOf, go, handParams, link, replace } from "../address";
import { type Puzzle, type Table, handOf } from "../engine/calls";
import { useCall } from "../engine/useCall";
import { Board } from "../play/Board";
import { Dealing, inPlay } from "../play/Dealt";
import { Answers, Panel, useWin } from "../play/Ending";
import { Playing, recordOf } from "../play/playing";
import { Setup } from "../play/Setup";
import { useRound } from "../play/useRound";
import { lookOf } from "../presets";
import { kept } from "../state/kept";
import { save, saved } from "../store";
import { equation, pretty } from "../text/format";
import { presetName, words } from "../text/words";
import { Chips } from "../ui/cards";
import { Waiting } from "../ui/controls";
import { Icon } from "../ui/Icon";

/** What a hand's wins are stored under, however its cards were typed. */
function keyOf(game: Params, { cards }: Puzzle): string {
  return `${recordOf(game).replace("/any", "")} ${cards.join(" ")}`;
}

function OneTarget({ game, puzzle, open }: { game: Params; puzzle: Puzzle; open: string[] }): VNode {
  const [key, playing] = [keyOf(game, puzzle), inPlay(puzzle, flagsOf(game))];
  function onWin(_: Playing, { won }: Table): void {
    const made = won && { [won.value]: won.expression };
    save(({ targets }) => ({ targets: { ...targets, [key]: { ...targets[key], ...made } } }));
  }
  const state = kept(link("targets", { ...game, target: puzzle.target }), Playing);
  const isNew = !saved().targets[key]?.[puzzle.target];
  const round = useRound(playing, state, { record: isNew ? recordOf(game) : undefined, onWin });
  const won = useWin(round);
  const others = open.filter((target) => target !== puzzle.target);
  const following = others.find((target) => Number(target) > Number(puzzle.target)) ?? others[0];
  const next = (): void => replace("targets", { ...game, target: following });
  const actions = (
    <button class="primary" onClick={next}>
      {following ? words.targets.next(pretty(following)) : words.targets.all}
      <Icon name="next" />
    </button>
  );
  return (
    <Board
      {...playing}
      round={round}
      hint={round.hint}
      next={next}
      status={presetName(game.rules)}
      setup={
        <a class="button" href={link("targets", game)}>
          {words.targets.all}
          <Icon name="down" />
        </a>
      }
      ending={
        won && (
          <Panel title={words.board.won} good actions={actions}>
            <Answers hand={playing.hand} won={won} moves={round.moves} />
          </Panel>
        )
      }
    />
  );
}

function OtherCards({ game }: { game: Params }): VNode {
  function submit(event: Event & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    go("targets", { ...game, cards: String(new FormData(event.currentTarget).get("cards")) });
  }
  return (
    <form class="row hand" onSubmit={submit}>
      <label class="field">
        <span>{game.rules === "year" ? words.targets.year : words.common.cards}</span>
        <input name="cards" required autocomplete="off" defaultValue={game.cards} />
      </label>
      <button>{words.targets.change}</button>
    </form>
  );
}

export function EveryTarget({ params }: ScreenProps): VNode {
  const rules = params.rules ?? "fours";
  const game = {
    ...handParams(params),
    rules,
    cards: params.cards ?? lookOf(rules).example,
    target: undefined,
  };
  const flags = flagsOf(game);
  const reading = useCall("read", { text: game.cards, flags: { ...flags, target: params.target } });
  const range = useCall("game", { flags }).value?.range ?? [];
  const puzzle = reading.value;
  const reach = useCall("targets", puzzle ? handOf({ cards: puzzle.cards, targets: [] }, flags) : null);
  if (params.target && !puzzle) return <Dealing on={reading} />;

  const made = (puzzle && saved().targets[keyOf(game, puzzle)]) ?? {};
  const missing = new Set(reach.value?.missing);
  const open = range.filter((target) => !made[target] && !missing.has(target));
  if (params.target && puzzle) return <OneTarget game={game} puzzle={puzzle} open={open} />;

  const done = range.filter((target) => made[target]);
  return (
    <div class="stack scrolls">
      <div class="row spread">
        <h2>{presetName(rules)}</h2>
        {puzzle && <Chips numbers={puzzle.cards} />}
        <div class="setup">
          <Setup screen="targets" params={game} />
        </div>
      </div>
      <Waiting on={reading.error ? reading : reach} />
      {puzzle && (
        <>
          <p class="muted tally">
            {words.targets.how(done.length, reach.value ? String(done.length + open.length) : "…")}
          </p>
          <ul class="targets">
            {range.map((target) => (
              <li key={target}>
                {missing.has(target) ? (
                  <s role="img" aria-label={words.targets.impossible(pretty(target))}>
                    {pretty(target)}
                  </s>
                ) : (
                  <a href={link("targets", { ...game, target })} class={made[target] ? "made" : undefined}>
                    {pretty(target)}
                    {made[target] && <span class="unseen">{words.ideas.found}</span>}
                  </a>
                )}
              </li>
            ))}
          </ul>
          {missing.size > 0 && <p class="muted">{words.targets.struck}</p>}
        </>
      )}
      <OtherCards game={game} />
      {done.length > 0 && (
        <ul class="others">
          {done.map((value) => (
            <li key={value}>{equation({ expression: made[value] ?? "", value })}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
