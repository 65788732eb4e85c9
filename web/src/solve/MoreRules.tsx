import type { VNode } from "preact";
import * as v from "valibot";
import { type Params, spelled } from "../address";
import { type Rules, SWITCH_FLAGS } from "../engine/types";
import { OpName } from "../state/progress";
import { entry, words } from "../text/words";
import { Select, Tick } from "../ui/controls";
import { OperatorTicks, operatorOf } from "../ui/operators";

interface Props {
  draft: Params;
  /** What the engine last said that the draft comes to. A control answers at once, before it does. */
  rules: Rules;
  change(changes: Params): void;
}

/** The rules that override the preset's. */
export function MoreRules({ draft, rules, change }: Props): VNode {
  const named = draft.ops?.split(",");
  const ops = v.is(v.array(OpName), named) ? named : rules.ops;
  return (
    <div class="stack">
      <div class="row selects">
        <Select
          label={words.form.intermediates}
          value={draft.intermediates ?? rules.intermediates}
          onChange={(intermediates) => change({ intermediates })}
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
      <OperatorTicks ops={ops} onChange={(chosen) => change({ ops: chosen.join() })} />
      <Tick
        label={words.form.useAll}
        checked={(draft.use ?? rules.use) === "all"}
        onChange={(all) => change({ use: all ? "all" : "any" })}
      />
      {SWITCH_FLAGS.map(spelled).map((name) => (
        <Tick
          key={name}
          label={entry(words.form.switches, name) ?? name}
          checked={draft[name] === "1"}
          onChange={(isOn) => change({ [name]: isOn ? "1" : undefined })}
        />
      ))}
      {(draft["max-digits"] || ops.some((name) => !operatorOf(name).basic)) && (
        <label class="field">
          <span>{words.form.maxDigits}</span>
          <input
            inputMode="numeric"
            placeholder={words.form.usual}
            value={draft["max-digits"] ?? ""}
            onInput={(event) => change({ "max-digits": event.currentTarget.value })}
          />
        </label>
      )}
    </div>
  );
}
