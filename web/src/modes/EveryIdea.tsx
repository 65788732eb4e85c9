import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import * as v from "valibot";
import { link } from "../address";
import type { Ideas } from "../engine/calls";
import { useCall, useLatest } from "../engine/useCall";
import { Board } from "../play/Board";
import { Dealing } from "../play/Dealt";
import { NextButton, Panel, SECONDS_FOR_IDEAS, useWin } from "../play/Ending";
import { Moves, PLAYING, recordOf } from "../play/playing";
import { type Message, useRound } from "../play/useRound";
import { flag, kept } from "../state/kept";
import { words } from "../text/words";
import { Icon } from "../ui/Icon";
import { useReveal } from "../ui/useReveal";
import type { HandProps } from "./Practice";

const State = v.object({ ...PLAYING, wins: v.optional(v.array(Moves), []), isOver: flag });

/** Each idea that was found, as the player first wrote it, by its place in the list of all. */
function firstWins({ found }: Ideas): Map<number, string> {
  const first = new Map<number, string>();
  for (const [place, written] of found) if (!first.has(place)) first.set(place, written);
  return first;
}

function verdict(ideas: Ideas): Message | undefined {
  const [place, written] = ideas.found.at(-1) ?? [];
  if (place === undefined || written === undefined) return undefined;
  const first = ideas.found.findIndex(([other]) => other === place);
  if (first === ideas.found.length - 1) return { text: words.ideas.fresh(written), tone: "good" };
  return { text: words.ideas.repeated(written, firstWins(ideas).get(place) ?? ""), tone: "plain" };
}

function Found({ written }: { written: string[] }): VNode {
  const latest = useReveal<HTMLLIElement>(written.length);
  if (written.length === 0) return <p class="banner">{words.ideas.what}</p>;
  return (
    <ol class="banner found" tabIndex={0} aria-label={words.ideas.soFar}>
      {written.map((expression, place) => (
        <li key={place} ref={place === written.length - 1 ? latest : undefined}>
          {expression}
        </li>
      ))}
    </ol>
  );
}

/** One hand, won in as many different ways as it has. */
export function EveryIdea(props: HandProps): VNode {
  const state = kept(link(props.screen, props.params), State);
  const { wins, isOver } = state.get();
  const onWin = ({ moves }: { moves: (typeof wins)[number] }): void =>
    state.set({ wins: [...state.get().wins, moves] });
  const round = useRound(props, state, { record: recordOf(props.params), wins, isOver, onWin });
  const listing = useCall("ideas", { ...props.hand, wins, seconds: SECONDS_FOR_IDEAS });
  const known = useLatest(listing.value);
  const found = known ? firstWins(known) : new Map<number, string>();
  const isJudged = Boolean(useWin(round) && listing.value);

  useEffect(() => {
    if (!isJudged) return;
    if (found.size === known?.ideas.length || round.moves.length === 0) state.set({ isOver: true });
    else round.restart();
  }, [isJudged]);

  if (!known || listing.error) return <Dealing on={listing} setup={props.setup} />;
  const tally = words.ideas.tally(found.size, `${known.ideas.length}${known.complete ? "" : "+"}`);
  const hasNone = known.ideas.length === 0 && known.complete;
  const hasAll = found.size > 0 && found.size === known.ideas.length && known.complete;
  const title = hasNone ? words.common.noSolution : words.ideas.foundSome(tally);
  const ending = (isOver || hasNone) && (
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
            {found.get(place) ?? idea.expression}
          </li>
        ))}
      </ul>
    </Panel>
  );
  return (
    <Board
      {...props}
      round={round}
      hint={round.hint}
      next={ending ? props.next : () => state.set({ isOver: true })}
      nextLabel={words.ideas.showAll}
      status={<b>{tally}</b>}
      banner={<Found written={[...found.values()]} />}
      opening={verdict(known)}
      ending={ending}
    />
  );
}
