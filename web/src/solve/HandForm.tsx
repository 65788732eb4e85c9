import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Params, flagsOf } from "../address";
import { OPS, type Op, type Puzzle } from "../engine/calls";
import { useCall } from "../engine/useCall";
import { SIGNS, presetName, say } from "../language";
import { PRESETS } from "../store";
import { rankOf } from "../ui/cards";
import { Select, Tick } from "../ui/controls";
import { Icon } from "../ui/Icon";

type Change = (changed: Params) => void;

const upTo = (last: number): string[] => Array.from({ length: last }, (_, place) => String(place + 1));
const OVERRIDES = ["intermediates", "use", "ops", "faces", "keep-order"];

function keysOf(preset?: string): string[] {
  if (preset === "countdown") return [...upTo(10), "25", "50", "75", "100"];
  return preset === "krypto" ? upTo(25) : upTo(13).map(rankOf);
}

/** The rules that override the preset's. The engine says what they come to. */
function MoreRules({ draft, change }: { draft: Params; change: Change }): VNode | null {
  const [rules, setRules] = useState<Puzzle>();
  const latest = useCall("read", { cards: ["1"], flags: { ...flagsOf(draft), target: undefined } }).value;
  useEffect(() => latest && setRules(latest), [latest]);
  if (!rules) return null;
  /** A control answers at once, before the engine does. */
  const set = (shown: Partial<Puzzle>, changed: Params): void => {
    setRules({ ...rules, ...shown });
    change(changed);
  };
  const toggle = (op: Op): void => {
    const ops = OPS.filter((other) => rules.ops.includes(other) !== (other === op));
    if (ops.length > 0) set({ ops }, { ops: ops.join() });
    else set({}, {});
  };
  return (
    <div class="stack">
      <div class="row">
        <Select
          label={say("Each step may give", "每一步的结果")}
          value={rules.intermediates}
          onChange={(intermediates) => set({ intermediates }, { intermediates })}
          options={[
            ["fractions", say("Any number", "不限")],
            ["integers", say("Integers", "整数")],
            ["non-negative", "0, 1, 2, …"],
            ["positive", "1, 2, 3, …"],
          ]}
        />
        <Select
          label={say("J, Q and K are", "J、Q、K 算作")}
          value={draft.faces ?? "11"}
          onChange={(faces) => change({ faces })}
          options={[
            ["11", "11, 12, 13"],
            ["10", "10"],
            ["1", "1"],
          ]}
        />
      </div>
      <div class="row ticks" role="group" aria-label={say("Operators", "运算符号")}>
        {OPS.map((op) => (
          <Tick key={op} label={SIGNS[op]} checked={rules.ops.includes(op)} onChange={() => toggle(op)} />
        ))}
      </div>
      <Tick
        label={say("Every card must be used", "每张牌都必须用上")}
        checked={rules.use === "all"}
        onChange={(all) => set({ use: all ? "all" : "any" }, { use: all ? "all" : "any" })}
      />
      <Tick
        label={say("Keep the cards in order", "不能调换牌的顺序")}
        checked={rules.keep_order}
        onChange={(kept) => set({ keep_order: kept }, { "keep-order": kept ? "1" : undefined })}
      />
    </div>
  );
}

interface Props {
  params: Params;
  action: string;
  onSubmit(draft: Params): void;
  /** More fields, above the button. */
  children?: (draft: Params, change: Change) => ComponentChildren;
  /** Leaves out the keypad. */
  compact?: boolean;
}

/** A hand, a target and rules, typed or tapped. */
export function HandForm({ params, action, onSubmit, children, compact }: Props): VNode {
  const [draft, setDraft] = useState(params);
  const [showsRules, setShowsRules] = useState(OVERRIDES.some((name) => params[name]));
  useEffect(() => setDraft(params), [JSON.stringify(params)]);
  const change: Change = (changed) => setDraft((old) => ({ ...old, ...changed }));
  const cards = draft.cards ?? "";

  function submit(event: Event): void {
    event.preventDefault();
    onSubmit(draft);
  }

  const rules = (
    <Select
      label={say("Rules", "规则")}
      value={draft.rules ?? "classic"}
      options={PRESETS.map((preset) => [preset, presetName(preset)])}
      onChange={(preset) => change({ rules: preset, intermediates: undefined, use: undefined })}
    />
  );
  return (
    <form class={compact ? "panel stack compact" : "panel stack"} onSubmit={submit}>
      <div class="row hand">
        <label class="field">
          <span>{say("Cards", "牌")}</span>
          <input
            required
            value={cards}
            placeholder={say("such as 3 3 8 8", "如 3 3 8 8")}
            autocomplete="off"
            spellcheck={false}
            onInput={(event) => change({ cards: event.currentTarget.value })}
          />
        </label>
        <label class="field target">
          <span>{say("Target", "目标数")}</span>
          <input
            value={draft.target ?? ""}
            placeholder="24"
            autocomplete="off"
            onInput={(event) => change({ target: event.currentTarget.value })}
          />
        </label>
        {compact && <button class="primary">{action}</button>}
      </div>
      {!compact && (
        <div class="keypad" role="group" aria-label={say("Add a card", "添加一张牌")}>
          {keysOf(draft.rules).map((key) => (
            <button
              key={key}
              type="button"
              onClick={() => change({ cards: `${cards.trim()} ${key}`.trim() })}
            >
              {key}
            </button>
          ))}
          <button
            type="button"
            aria-label={say("Remove the last card", "删除最后一张牌")}
            onClick={() => change({ cards: cards.trim().split(/\s+/).slice(0, -1).join(" ") })}
          >
            <Icon name="erase" />
          </button>
        </div>
      )}
      <details open={showsRules} onToggle={(event) => setShowsRules(event.currentTarget.open)}>
        <summary>
          {say("Rules: ", "规则：") +
            presetName(draft.rules) +
            (OVERRIDES.some((name) => draft[name]) ? say(", changed", "（已修改）") : "")}
        </summary>
        <div class="stack">
          {rules}
          {showsRules && <MoreRules draft={draft} change={change} />}
        </div>
      </details>
      {children?.(draft, change)}
      {!compact && <button class="primary">{action}</button>}
    </form>
  );
}
