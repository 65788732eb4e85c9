import type { VNode } from "preact";
import { type Params, freshSeed } from "../address";
import { levelName, presetName, words } from "../text/words";
import { LEVELS, PRESETS } from "../store";
import { Choices, LiveField, Select, Tick } from "../ui/controls";

const LEVEL_RANGES = ["1..2", "1..3", "2..4", "3..5"];

export function SheetForm({ params, change }: { params: Params; change(changed: Params): void }): VNode {
  const field = (name: string, label: string, placeholder: string, numeric = false): VNode => (
    <LiveField
      label={label}
      value={params[name] ?? ""}
      placeholder={placeholder}
      numeric={numeric}
      onChange={(value) => (value || name !== "seed") && change({ [name]: value })}
    />
  );
  const select = (name: string, label: string, options: [string, string][]): VNode => (
    <Select
      label={label}
      value={params[name] ?? options[0]?.[0] ?? ""}
      options={options}
      onChange={(value) => change({ [name]: value })}
    />
  );
  const tick = (name: string, value: string, label: string): VNode => (
    <Tick
      label={label}
      checked={params[name] === value}
      onChange={(on) => change({ [name]: on ? value : undefined })}
    />
  );
  return (
    <div class="panel stack sheet-form">
      <Choices
        tall
        label={words.print.layout}
        value={params.layout ?? "standard"}
        options={Object.entries(words.print.layouts).map(([layout, { name, detail }]) => [
          layout,
          <>
            <b>{name}</b> <small>{detail}</small>
          </>,
        ])}
        onChange={(layout) =>
          change({ layout, unsolvable: layout === "operators" ? undefined : params.unsolvable })
        }
      />
      {field("title", words.print.title, words.print.optional)}
      <div class="row">
        {select("level", words.common.level, [
          ["", words.print.easyToHard],
          ...LEVELS.map((level): [string, string] => [level, `${level} · ${levelName(level)}`]),
          ...LEVEL_RANGES.map((range): [string, string] => [range, levelName(range)]),
        ])}
        {select(
          "rules",
          words.common.rules,
          PRESETS.map((preset) => [preset, presetName(preset)]),
        )}
      </div>
      <div class="row">
        {field("copies", words.print.copies, "1", true)}
        {select("paper", words.print.paper, Object.entries(words.print.papers))}
      </div>
      <details>
        <summary>{words.print.moreOptions}</summary>
        <div class="stack">
          <div class="row">
            {field("n", words.print.questions, words.print.onePage, true)}
            {field("target", words.common.target, words.print.usualTarget)}
          </div>
          {field("seed", words.print.seed, "", true)}
          {tick("intermediates", "fractions", words.print.fractions)}
          {params.layout !== "operators" && tick("unsolvable", "0.1", words.print.unsolvable)}
          {tick("rate", "1", words.print.rate)}
        </div>
      </details>
      <button onClick={() => change({ seed: freshSeed() })}>{words.print.dealAgain}</button>
    </div>
  );
}
