import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Params, flagsOf } from "../address";
import { OPS, type Op, type Puzzle } from "../engine/calls";
import { useCall } from "../engine/useCall";
import { SIGNS, say } from "../language";
import { Select, Tick } from "../ui/controls";

/** The rules that override the preset's. The engine says what they come to. */
export function MoreRules({ draft, change }: { draft: Params; change(changed: Params): void }): VNode | null {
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
      <div class="row selects">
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
