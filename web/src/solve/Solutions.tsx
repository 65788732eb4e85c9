import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Hand, Puzzle, Worked } from "../engine/calls";
import { useCall } from "../engine/useCall";
import { counted, equation, levelName, pretty, say } from "../language";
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
        {say(
          `Level ${level} of 5: ${levelName(level).toLowerCase()}`,
          `难度 ${level} 级：${levelName(level)}`,
        )}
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

function Solvable({ hand, first }: { hand: Hand; first: Worked }): VNode {
  const [showsAll, setShowsAll] = useState(false);
  const listing = useCall("ideas", { ...hand, wins: [], seconds: SECONDS_FOR_EXTRAS });
  const rating = useCall("rate", listing.value ? { ...hand, seconds: SECONDS_FOR_EXTRAS } : null).value;
  const ideas = listing.value?.ideas.length ? listing.value.ideas : [first];
  const count = ideas.length;
  return (
    <>
      <h2>
        {listing.value?.complete
          ? say(counted(count, "solution"), `共 ${count} 种解法`)
          : say(`At least ${counted(count, "solution")}`, `至少 ${count} 种解法`)}
      </h2>
      {rating?.level && <Difficulty level={rating.level} reasons={rating.reasons} />}
      <Waiting on={listing} label={say("Looking for others…", "正在寻找其他解法……")} />
      <ol class="ideas">
        {ideas.slice(0, showsAll ? count : FIRST_SHOWN).map((idea) => (
          <li key={idea.expression}>
            <Idea idea={idea} />
          </li>
        ))}
      </ol>
      {count > FIRST_SHOWN && !showsAll && (
        <button onClick={() => setShowsAll(true)}>{say(`Show all ${count}`, `显示全部 ${count} 种`)}</button>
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
  if (!search.value)
    return <Waiting on={search} label={say("Looking for the closest result…", "正在寻找最接近的结果……")} />;
  const { best, notes } = search.value;
  if (!best) return <Notes notes={notes} />;
  return (
    <>
      <p class="muted">{say(`The closest result to ${target}:`, `最接近 ${target} 的结果：`)}</p>
      <Idea idea={best} />
    </>
  );
}

/** The ideas with their steps and the level, or else the closest result. */
export function Solutions({ hand, puzzle }: { hand: Hand; puzzle: Puzzle }): VNode {
  const solving = useCall("solve", hand);
  if (!solving.value) return <Waiting on={solving} />;
  const { solvable, best, notes } = solving.value;
  if (solvable && best) return <Solvable hand={hand} first={best} />;

  return (
    <>
      <h2>{solvable === false ? say("No solution", "无解") : say("Not known", "无法确定")}</h2>
      <Notes notes={notes} />
      {solvable === false && <Closest hand={hand} target={pretty(puzzle.target)} />}
    </>
  );
}
