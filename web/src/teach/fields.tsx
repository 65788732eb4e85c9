// The fields that the teachers' forms share. Each stands for one name in the address.

import type { VNode } from "preact";
import { type Params, flagsOf, freshSeed, only, replace } from "../address";
import type { Game } from "../engine/calls";
import { useCall, useLatest } from "../engine/useCall";
import { lookOf } from "../presets";
import { LEVELS, PRESETS } from "../store";
import { levelName, presetName, words } from "../text/words";
import { LiveField, Select } from "../ui/controls";
import { readCode } from "./code";
import { change } from "./useSheets";

const LEVEL_RANGES = ["1..2", "1..3", "2..4", "3..5"];

interface Props {
  params: Params;
}

export const useGame = (params: Params): Game | undefined =>
  useLatest(useCall("game", { flags: flagsOf(params) }).value);

export function Field({
  params,
  name,
  ...field
}: Props & { name: string; label: string; placeholder?: string; numeric?: boolean; rows?: number }): VNode {
  return <LiveField {...field} value={params[name] ?? ""} onChange={(value) => change({ [name]: value })} />;
}

export function OwnHands({ params }: Props): VNode {
  const placeholder = words.print.handsHow(lookOf(params.rules).example);
  return <Field params={params} name="hands" label={words.print.hands} placeholder={placeholder} rows={4} />;
}

export function Level({ params }: Props): VNode {
  return (
    <Select
      label={words.common.level}
      value={params.level ?? ""}
      options={[
        ["", words.print.easyToHard],
        ...LEVELS.map((level): [string, string] => [level, `${level} · ${levelName(level)}`]),
        ...LEVEL_RANGES.map((range): [string, string] => [range, levelName(range)]),
      ]}
      onChange={(level) => change({ level })}
    />
  );
}

/** A preset is taken whole, without what was chosen under the last one. */
export function Preset({ params }: Props): VNode {
  function choose(rules: string): void {
    const dropped = ["ops", "intermediates", "fractions", "targets"];
    if (lookOf(rules).hasEveryTarget) dropped.push("level", "rate");
    change({ ...Object.fromEntries(dropped.map((name) => [name, undefined])), rules });
  }
  return (
    <Select
      label={words.common.rules}
      value={params.rules ?? "classic"}
      options={PRESETS.map((preset) => [preset, presetName(preset)])}
      onChange={choose}
    />
  );
}

/** It takes a number, or all that a footer has after that word. Once it is emptied, it shows the new seed. */
export function Seed({ screen, params }: Props & { screen: string }): VNode {
  function type(typed: string): void {
    const options = readCode(typed);
    if (options) replace(screen, { ...only(params, ["title", "paper", "seconds"]), ...options });
    else change({ seed: typed || freshSeed() });
  }
  return (
    <LiveField label={words.print.seed} value={params.seed ?? ""} placeholder={params.seed} onChange={type} />
  );
}
