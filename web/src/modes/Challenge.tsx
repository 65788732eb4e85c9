// The same hands for two friends. The link carries the seed and the sender's times, so no server is needed.

import type { VNode } from "preact";
import * as v from "valibot";
import { GAME_NAMES, type Params, type ScreenProps, go, link, only, replace } from "../address";
import { refused } from "../engine/useCall";
import { BareTable, Dealing, DealtInRun, NewGame } from "../play/Dealt";
import { Panel } from "../play/Ending";
import { PLAYING, nextHand, recordOf, secondsOf } from "../play/playing";
import { RunHand } from "../play/RunHand";
import { Setup } from "../play/Setup";
import { flag, kept } from "../state/kept";
import { clock } from "../text/format";
import { words } from "../text/words";
import { Choices, Copy } from "../ui/controls";

const LENGTHS = ["5", "10", "20"];
const LONGEST_NAME = 24;
/** What stands in a link for a hand that was skipped. */
const SKIPPED = "x";

/** The seconds that each hand took, or null if it was skipped. */
type Times = (number | null)[];

const State = v.object({
  ...PLAYING,
  hasStarted: flag,
  times: v.optional(v.array(v.nullable(v.number())), []),
});
const player = kept("player", v.object({ name: v.optional(v.string(), "") }));

function readTimes(text: string, count: number): Times | undefined {
  const parts = text.split(",");
  if (parts.length !== count || !parts.every((part) => part === SKIPPED || /^\d{1,7}$/.test(part)))
    return undefined;
  return parts.map((part) => (part === SKIPPED ? null : Number(part)));
}

const solved = (times: Times): number => times.filter((time) => time !== null).length;
const total = (times: Times): number => times.reduce((sum: number, time) => sum + (time ?? 0), 0);

interface Rival {
  name: string;
  times: Times;
}

/** More hands win, and then less time. */
const leadOver = ({ times }: Rival, own: Times): number =>
  solved(own) - solved(times) || total(times) - total(own);

function Comparison({ own, rival }: { own: Times; rival?: Rival }): VNode {
  const columns = rival ? [own, rival.times] : [own];
  const row = (
    heading: string | number,
    cell: (times: Times) => string | number,
    isBest?: (times: Times) => boolean,
  ): VNode => (
    <tr key={heading}>
      <th scope="row">{heading}</th>
      {columns.map((times, side) => (
        <td key={side} class={isBest?.(times) ? "best" : undefined}>
          {cell(times)}
        </td>
      ))}
    </tr>
  );
  const handRow = (place: number): VNode => {
    const timeOf = (times: Times): number => times[place] ?? Infinity;
    const cell = (times: Times): string =>
      isFinite(timeOf(times)) ? clock(timeOf(times)) : words.challenge.skipped;
    return row(place + 1, cell, (times) => columns.some((other) => timeOf(times) < timeOf(other)));
  };
  return (
    <table class="times">
      <thead>
        <tr>
          <th scope="col">{words.challenge.hand}</th>
          <th scope="col">{words.challenge.you}</th>
          {rival && (
            <th scope="col">
              <bdi>{rival.name}</bdi>
            </th>
          )}
        </tr>
      </thead>
      <tbody class="totals">
        {row(words.challenge.solved, solved)}
        {row(words.stats.time, (times) => clock(total(times)))}
      </tbody>
      <tbody>{own.map((_, place) => handRow(place))}</tbody>
    </table>
  );
}

function Finished({ hands, own, rival }: { hands: Params; own: Times; rival?: Rival }): VNode {
  const { name } = player.get();
  const times = own.map((time) => time ?? SKIPPED).join();
  const page = new URL(link("challenge", { ...hands, times, name: name.trim() }), location.href);
  const lead = rival ? leadOver(rival, own) : 1;
  const outcome = lead > 0 ? words.challenge.won : lead < 0 ? words.challenge.lost : words.challenge.tied;
  const actions = (
    <>
      <label class="field">
        <span class="unseen">{words.challenge.name}</span>
        <input
          value={name}
          maxLength={LONGEST_NAME}
          placeholder={words.challenge.name}
          onInput={(event) => player.set({ name: event.currentTarget.value })}
        />
      </label>
      <Copy primary text={page.href} label={words.common.copyLink} />
    </>
  );
  return (
    <BareTable
      setup={<button onClick={() => go("challenge", only(hands, ["n"]))}>{words.challenge.another}</button>}
    >
      <Panel
        key="over"
        title={rival ? outcome : words.challenge.send}
        good={Boolean(rival) && lead > 0}
        actions={actions}
      >
        <Comparison own={own} rival={rival} />
      </Panel>
    </BareTable>
  );
}

export function Challenge({ screen, params }: ScreenProps): VNode {
  const length = params.n ?? "5";
  const hands = { ...only(params, [...GAME_NAMES, "level", "model", "seed"]), n: length };
  // It is kept by its hands alone, so a friend's reply opens at the comparison.
  const state = kept(link(screen, hands), State);
  const { hasStarted, times } = state.get();
  const setup = <Setup screen={screen} params={params} />;
  if (!LENGTHS.includes(length))
    return <Dealing on={refused(words.challenge.badLength(length.slice(0, 40)))} />;
  if (!params.seed)
    return <NewGame screen={screen} params={only(params, [...Object.keys(hands)])} setup={setup} />;
  const theirs = params.times ? readTimes(params.times, Number(length)) : undefined;
  if (params.times && !theirs)
    return <Dealing on={refused(words.challenge.badTimes(params.times.slice(0, 40)))} />;
  const name = [...(params.name?.trim() ?? "")].slice(0, LONGEST_NAME).join("") || words.challenge.friend;
  const rival = theirs && { name, times: theirs };

  if (times.length >= Number(length)) return <Finished hands={hands} own={times} rival={rival} />;
  if (!hasStarted) {
    const start = (
      <button class="primary" onClick={() => state.set({ hasStarted: true })}>
        {words.common.start}
      </button>
    );
    return (
      <BareTable setup={rival ? undefined : setup}>
        <Panel title={rival ? words.challenge.received : words.more.challenge.name} actions={start}>
          {rival ? (
            <p>
              <bdi>{rival.name}</bdi>{" "}
              {words.challenge.toBeat(solved(rival.times), length, clock(total(rival.times)))}
            </p>
          ) : (
            <Choices
              label={words.challenge.howMany}
              value={length}
              options={LENGTHS.map((each) => [each, each])}
              onChange={(n) => replace(screen, { ...params, n })}
            />
          )}
          <p>{words.challenge.how}</p>
        </Panel>
      </BareTable>
    );
  }
  function leave(index: number, isWon: boolean): void {
    state.set({ times: [...state.get().times, isWon ? secondsOf(state.get()) : null] });
    nextHand(state, index);
  }
  const toBeat = rival?.times[times.length];
  return (
    <DealtInRun state={state} params={hands}>
      {(game, index) => (
        <RunHand
          {...game}
          state={state}
          record={recordOf(params)}
          status={<b>{`${times.length + 1} / ${length}`}</b>}
          setup={toBeat ? words.challenge.theirTime(clock(toBeat)) : undefined}
          onLeave={(isWon) => leave(index, isWon)}
        />
      )}
    </DealtInRun>
  );
}
