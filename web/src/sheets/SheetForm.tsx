import type { VNode } from "preact";
import { type Params, freshSeed } from "../address";
import { levelName, presetName, say } from "../language";
import { LEVELS, PRESETS } from "../store";
import { Choices, LiveField, Select, Tick } from "../ui/controls";

const LEVEL_RANGES = ["1..2", "1..3", "2..4", "3..5"];

function layouts(): [string, string, string][] {
  return [
    ["starters", say("Starters", "三张牌"), say("12 with three cards", "12 题，入门用")],
    ["beginner", say("Beginner", "分步练习"), say("8 hands, step boxes", "8 题，分步填空")],
    ["standard", say("Standard", "标准练习"), say("20 hands", "20 题")],
    ["drill", say("Drill", "速算训练"), say("42 hands", "42 题")],
    ["operators", say("Operators", "巧填符号"), say("Fill in the signs", "20 题，填运算符号")],
    ["cards", say("Cards", "题卡"), say("12 to cut out", "12 张，可剪开")],
  ];
}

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
        label={say("Kind of sheet", "题型")}
        value={params.layout ?? "standard"}
        options={layouts().map(([layout, name, detail]) => [
          layout,
          <>
            <b>{name}</b> <small>{detail}</small>
          </>,
        ])}
        onChange={(layout) =>
          change({ layout, unsolvable: layout === "operators" ? undefined : params.unsolvable })
        }
      />
      {field("title", say("Title", "标题"), say("Optional", "可不填"))}
      <div class="row">
        {select("level", say("Level", "难度"), [
          ["", say("Easy to hard", "由易到难")],
          ...LEVELS.map((level): [string, string] => [level, `${level} · ${levelName(level)}`]),
          ...LEVEL_RANGES.map((range): [string, string] => [range, levelName(range)]),
        ])}
        {select(
          "rules",
          say("Rules", "规则"),
          PRESETS.map((preset) => [preset, presetName(preset)]),
        )}
      </div>
      <div class="row">
        {field("copies", say("Different sheets", "份数（每份不同）"), "1", true)}
        {select("paper", say("Paper", "纸张"), [
          ["a4", "A4"],
          ["letter", "Letter"],
        ])}
      </div>
      <details>
        <summary>{say("More options", "更多选项")}</summary>
        <div class="stack">
          <div class="row">
            {field("n", say("Questions", "每份题数"), say("A page", "一页"), true)}
            {field("target", say("Target", "目标数"), say("Usual", "默认"))}
          </div>
          {field("seed", say("Seed", "随机种子"), "", true)}
          {tick("intermediates", "fractions", say("Include hands that need fractions", "包含要用到分数的题"))}
          {params.layout !== "operators" &&
            tick("unsolvable", "0.1", say("One hand in ten has no solution", "每十题中有一题无解"))}
          {tick("rate", "1", say("Show each hand's level", "标出每题的难度"))}
        </div>
      </details>
      <button onClick={() => change({ seed: freshSeed() })}>{say("Deal other hands", "换一批题")}</button>
    </div>
  );
}
