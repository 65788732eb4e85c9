import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Ideas, Move } from "../engine/calls";
import { useCall } from "../engine/useCall";
import { equation } from "../text/format";
import { words } from "../text/words";
import { save } from "../store";
import { Icon } from "../ui/Icon";
import { Board } from "./Board";
import { Dealing, type HandProps } from "./Dealt";
import { NextButton, Panel, SECONDS_FOR_IDEAS } from "./Ending";
import { useRound } from "./useRound";

const PAUSE_MS = 700;

/** One hand, won in as many different ways as it has. */
export function EveryIdea(props: HandProps): VNode {
  const round = useRound(props.puzzle, props.hand);
  const [wins, setWins] = useState<Move[][]>([]);
  const [known, setKnown] = useState<Ideas>();
  const [isOver, setOver] = useState(false);
  const [hints, setHints] = useState(0);
  const listing = useCall("ideas", { ...props.hand, wins, seconds: SECONDS_FOR_IDEAS });

  useEffect(() => {
    if (round.table.won) setWins([...wins, round.moves]);
  }, [round.table.won]);

  useEffect(() => {
    const listed = listing.value;
    if (!listed) return;
    setKnown(listed);
    if (listed.ideas.length === 0) setOver(true);
    const [latest, won] = [listed.found.at(-1), round.table.won];
    if (latest === undefined || !won) return;
    const isNew = listed.found.indexOf(latest) === listed.found.length - 1;
    if (listed.found.length === 1) save(({ solved }) => ({ solved: solved + 1 }));
    const text = isNew ? words.ideas.fresh(won.expression) : words.ideas.repeated;
    const timer = setTimeout(() => {
      if (new Set(listed.found).size === listed.ideas.length || round.moves.length === 0)
        return setOver(true);
      if (isNew) setHints(0);
      round.restart();
      round.tell({ text, tone: isNew ? "good" : "plain" });
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [listing.value]);

  if (!known || listing.error) return <Dealing on={listing} setup={props.setup} />;
  const found = new Set(known.found);
  const total = `${known.ideas.length}${known.complete ? "" : "+"}`;
  const tally = words.ideas.tally(found.size, total);

  /** The usual hints lead to the easiest idea, which the player may have; these lead to a new one. */
  function hint(): void {
    const idea = known?.ideas.find((_, place) => !found.has(place));
    if (!idea) return;
    const [first, last] = [idea.steps[0], idea.steps.at(-1)];
    const clues = [last && words.ideas.endsWith(last), first && words.ideas.startsWith(first)];
    setHints(hints + 1);
    round.tell({ text: clues[hints] ?? equation(idea), tone: "hint" });
  }

  const hasAll = found.size > 0 && found.size === known.ideas.length && known.complete;
  const title = total === "0" ? words.common.noSolution : words.ideas.foundSome(tally);
  const ending = (
    <Panel
      title={hasAll ? words.ideas.foundAll : title}
      good={hasAll}
      actions={<NextButton onClick={props.next} />}
    >
      <ul class="others">
        {known.ideas.map((idea, place) => (
          <li key={place} class={found.has(place) ? "found" : undefined}>
            {found.has(place) && (
              <span role="img" aria-label={words.ideas.found}>
                <Icon name="check" />
              </span>
            )}
            {idea.expression}
          </li>
        ))}
      </ul>
    </Panel>
  );
  return (
    <Board
      {...props}
      round={round}
      hint={hint}
      next={isOver ? props.next : () => setOver(true)}
      nextLabel={words.ideas.showAll}
      status={<b>{tally}</b>}
      ending={isOver ? ending : undefined}
    />
  );
}
