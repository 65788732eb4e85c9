import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Hand, Puzzle, Worked } from "../engine/calls";
import { useCall } from "../engine/useCall";
import { equation, pretty } from "../text/format";
import { levelName, words } from "../text/words";
import { LEVELS } from "../store";
import { Waiting } from "../ui/controls";

/** The list of ideas and the level are extras, which a large hand may go without. */
const SECONDS_FOR_EXTRAS = 8;
const FIRST_SHOWN = 10;

function Idea({ idea }: { idea: Worked }): VNode {
  return (
    <div class="idea">
      <p class="equation">{equation(idea)}</p>
      <p class="steps">
        {idea.steps.map((step, place) => (
          <span key={place}>{step}</span>
        ))}
      </p>
    </div>
  );
}

function Difficulty({ level, reasons }: { level: number; reasons: string[] }): VNode {
  return (
    <details class="difficulty">
      <summary>
        {words.solve.level(level, levelName(level))}
        <span class="meter" aria-hidden="true">
          {LEVELS.map((each) => (
            <i key={each} class={Number(each) <= level ? "on" : undefined} />
          ))}
        </span>
      </summary>
      <ul>
        {reasons.map((reason) => (
          <li key={reason}>{reason}</li>
        ))}
      </ul>
    </details>
  );
}

function Solvable({ hand, first, hasLevel }: { hand: Hand; first: Worked; hasLevel: boolean }): VNode {
  const [showsAll, setShowsAll] = useState(false);
  const listing = useCall("ideas", { ...hand, wins: [], seconds: SECONDS_FOR_EXTRAS });
  const rating = useCall(
    "rate",
    hasLevel && listing.value ? { ...hand, seconds: SECONDS_FOR_EXTRAS } : null,
  ).value;
  const ideas = listing.value?.ideas.length ? listing.value.ideas : [first];
  const count = ideas.length;
  return (
    <>
      <h2>{listing.value?.complete ? words.solve.solutions(count) : words.solve.atLeastSolutions(count)}</h2>
      {rating?.level && <Difficulty level={rating.level} reasons={rating.reasons} />}
      <Waiting on={listing} label={words.solve.seekingOthers} />
      <ol class="ideas">
        {ideas.slice(0, showsAll ? count : FIRST_SHOWN).map((idea) => (
          <li key={idea.expression}>
            <Idea idea={idea} />
          </li>
        ))}
      </ol>
      {count > FIRST_SHOWN && !showsAll && (
        <button onClick={() => setShowsAll(true)}>{words.solve.showAll(count)}</button>
      )}
    </>
  );
}

function Notes({ notes }: { notes: string[] }): VNode {
  return (
    <>
      {notes.map((note) => (
        <p key={note} class="notice">
          {note}
        </p>
      ))}
    </>
  );
}

/** Asked for apart, since it can take far longer than knowing that there is no solution. */
function Closest({ hand, target }: { hand: Hand; target: string }): VNode {
  const search = useCall("solve", { ...hand, closest: true });
  if (!search.value) return <Waiting on={search} label={words.solve.seekingClosest} />;
  const { best, notes } = search.value;
  if (!best) return <Notes notes={notes} />;
  return (
    <>
      <p class="muted">{words.solve.closest(target)}</p>
      <Idea idea={best} />
    </>
  );
}

/** The ideas with their steps and the level, or else the closest result. */
export function Solutions({ hand, puzzle }: { hand: Hand; puzzle: Puzzle }): VNode {
  const solving = useCall("solve", hand);
  if (!solving.value) return <Waiting on={solving} />;
  const { solvable, best, notes } = solving.value;
  if (solvable && best) return <Solvable hand={hand} first={best} hasLevel={puzzle.rules.has_levels} />;

  return (
    <>
      <h2>{solvable === false ? words.common.noSolution : words.common.unknown}</h2>
      <Notes notes={notes} />
      {solvable === false && <Closest hand={hand} target={pretty(puzzle.target)} />}
    </>
  );
}
