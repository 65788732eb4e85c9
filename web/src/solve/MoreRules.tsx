import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Params, flagsOf } from "../address";
import { OPS, type Op, type Puzzle } from "../engine/calls";
import { useCall } from "../engine/useCall";
import { SIGNS } from "../text/format";
import { words } from "../text/words";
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
          label={words.form.intermediates}
          value={rules.intermediates}
          onChange={(intermediates) => set({ intermediates }, { intermediates })}
          options={[
            ["fractions", words.form.anyNumber],
            ["integers", words.form.integers],
            ["non-negative", "0, 1, 2, …"],
            ["positive", "1, 2, 3, …"],
          ]}
        />
        <Select
          label={words.form.faces}
          value={draft.faces ?? "11"}
          onChange={(faces) => change({ faces })}
          options={[
            ["11", "11, 12, 13"],
            ["10", "10"],
            ["1", "1"],
          ]}
        />
      </div>
      <div class="row ticks" role="group" aria-label={words.common.operators}>
        {OPS.map((op) => (
          <Tick key={op} label={SIGNS[op]} checked={rules.ops.includes(op)} onChange={() => toggle(op)} />
        ))}
      </div>
      <Tick
        label={words.form.useAll}
        checked={rules.use === "all"}
        onChange={(all) => set({ use: all ? "all" : "any" }, { use: all ? "all" : "any" })}
      />
      <Tick
        label={words.form.keepOrder}
        checked={rules.keep_order}
        onChange={(kept) => set({ keep_order: kept }, { "keep-order": kept ? "1" : undefined })}
      />
    </div>
  );
}
