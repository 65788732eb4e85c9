import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Params } from "../address";
import { presetName, words } from "../text/words";
import { PRESETS } from "../store";
import { Choices } from "../ui/controls";
import { Keypad } from "./Keypad";
import { MoreRules } from "./MoreRules";

type Change = (changed: Params) => void;

const OVERRIDES = ["intermediates", "use", "ops", "faces", "keep-order"];
/** A hand for each preset that has no usual target. */
const EXAMPLES = new Map([
  ["krypto", "2 5 7 12 21"],
  ["countdown", "25 50 3 6 7 9"],
]);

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

  const presets = (
    <Choices
      label={words.common.rules}
      value={draft.rules ?? "classic"}
      options={PRESETS.map((preset) => [preset, presetName(preset)])}
      onChange={(preset) => change({ rules: preset, intermediates: undefined, use: undefined })}
    />
  );
  const example = EXAMPLES.get(draft.rules ?? "") ?? "3 3 8 8";
  const needsTarget = EXAMPLES.has(draft.rules ?? "");
  const summary = compact ? words.form.rulesOf(presetName(draft.rules)) : words.form.moreRules;
  return (
    <form class={compact ? "panel stack compact" : "panel stack"} onSubmit={submit}>
      {!compact && presets}
      <div class="row hand">
        <label class="field">
          <span>{words.common.cards}</span>
          <input
            required
            value={cards}
            placeholder={words.form.suchAs(example)}
            autocomplete="off"
            spellcheck={false}
            onInput={(event) => change({ cards: event.currentTarget.value })}
          />
        </label>
        <label class="field target">
          <span>{words.common.target}</span>
          <input
            value={draft.target ?? ""}
            required={needsTarget && !/=|->|→/.test(cards)}
            placeholder={needsTarget ? "?" : "24"}
            autocomplete="off"
            onInput={(event) => change({ target: event.currentTarget.value })}
          />
        </label>
        {compact && <button class="primary">{action}</button>}
      </div>
      {!compact && <Keypad preset={draft.rules} cards={cards} onChange={(next) => change({ cards: next })} />}
      <details open={showsRules} onToggle={(event) => setShowsRules(event.currentTarget.open)}>
        <summary>{OVERRIDES.some((name) => draft[name]) ? words.form.changed(summary) : summary}</summary>
        <div class="stack">
          {compact && presets}
          {showsRules && <MoreRules draft={draft} change={change} />}
        </div>
      </details>
      {children?.(draft, change)}
      {!compact && (
        <div class="row submit">
          <button type="button" onClick={() => change({ cards: "", answer: "" })}>
            {words.form.clear}
          </button>
          <button class="primary">{action}</button>
        </div>
      )}
    </form>
  );
}
