import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { MODEL, type Params, type ScreenProps, freshSeed, go, link, only, replace } from "../address";
import { TRICKS, type Trick } from "../engine/types";
import { refused } from "../engine/useCall";
import { Board } from "../play/Board";
import { BareTable, Dealing, Dealt } from "../play/Dealt";
import { NextButton, Panel, useWin } from "../play/Ending";
import { Playing, recordOf } from "../play/playing";
import { type InPlay, useRound } from "../play/useRound";
import { kept } from "../state/kept";
import { save, saved } from "../store";
import { equation } from "../text/format";
import { words } from "../text/words";
import { Icon } from "../ui/Icon";

const WINS_TO_PASS = 3;

const winsAt = (trick: Trick): number => saved().path[trick] ?? 0;
export const levelsPassed = (): number => TRICKS.filter((trick) => winsAt(trick) >= WINS_TO_PASS).length;

function Stars({ trick }: { trick: Trick }): VNode {
  const wins = Math.min(winsAt(trick), WINS_TO_PASS);
  return (
    <span class="stars" role="img" aria-label={words.path.wins(wins, WINS_TO_PASS)}>
      {"★".repeat(wins).padEnd(WINS_TO_PASS, "☆")}
    </span>
  );
}

function Levels(): VNode {
  const next = TRICKS.find((trick) => winsAt(trick) < WINS_TO_PASS);
  return (
    <div class="stack scrolls">
      <h2>{words.more.path.name}</h2>
      <p class="muted">{words.path.how(WINS_TO_PASS)}</p>
      <ol class="menu">
        {TRICKS.map((trick, place) => (
          <li key={trick}>
            <a href={link("path", { trick })} aria-current={trick === next ? "step" : undefined}>
              <i>{place + 1}</i>
              <b>{words.path.tricks[trick].name}</b>
              <Stars trick={trick} />
            </a>
          </li>
        ))}
      </ol>
    </div>
  );
}

function Lesson({
  trick,
  params,
  next,
  ...game
}: InPlay & { trick: Trick; params: Params; next(): void }): VNode {
  const onWin = (): void => save(({ path }) => ({ path: { ...path, [trick]: (path[trick] ?? 0) + 1 } }));
  const round = useRound(game, kept(link("path", params), Playing), { record: recordOf({}), onWin });
  const won = useWin(round);
  const [number, { name, lesson }] = [TRICKS.indexOf(trick) + 1, words.path.tricks[trick]];
  const isPassed = winsAt(trick) >= WINS_TO_PASS;
  const onward = (
    <>
      <button onClick={next}>{words.board.nextHand}</button>
      <button class="primary" onClick={() => go("path", { trick: TRICKS[number] })}>
        {TRICKS[number] ? words.path.nextLevel : words.path.allLevels}
        <Icon name="next" />
      </button>
    </>
  );
  const ending = won && (
    <Panel
      title={isPassed ? words.path.passed(number) : words.board.won}
      good
      actions={isPassed ? onward : <NextButton onClick={next} />}
    >
      <p class="equation">{equation(won)}</p>
      <Stars trick={trick} />
    </Panel>
  );
  return (
    <Board
      {...game}
      round={round}
      hint={round.hint}
      next={next}
      status={<Stars trick={trick} />}
      setup={
        <a class="button" href={link("path")}>
          {words.path.level(number)}
          <Icon name="down" />
        </a>
      }
      banner={
        <p class="banner">
          <b>{name}</b> {lesson}
        </p>
      }
      ending={ending}
    />
  );
}

/** Numbered levels, each of classic hands whose easiest solution turns on one trick. */
export function Path({ screen, params }: ScreenProps): VNode {
  const trick = TRICKS.find((each) => each === params.trick);
  const reseed = (): void => replace(screen, { trick, model: MODEL, seed: freshSeed() });
  useEffect(() => void (trick && !params.seed && reseed()), []);
  if (!params.trick) return <Levels />;
  if (!trick) return <Dealing on={refused(words.path.badTrick(params.trick.slice(0, 40)))} />;
  if (!params.seed) return <BareTable pad />;
  return (
    <Dealt params={only(params, ["seed", "model", "index"])} filter={{ trick }} onEnd={reseed}>
      {(game, index) => (
        <Lesson
          {...game}
          trick={trick}
          params={params}
          next={() => replace(screen, { ...params, index: String(index + 1) })}
        />
      )}
    </Dealt>
  );
}
