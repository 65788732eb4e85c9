import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { GAME_NAMES, type Params, flagsOf } from "../address";
import { useCall, useLatest } from "../engine/useCall";
import { lookOf } from "../presets";
import { PRESETS } from "../store";
import { pretty } from "../text/format";
import { presetName, words } from "../text/words";
import { Select } from "../ui/controls";
import { Keypad } from "./Keypad";
import { MoreRules } from "./MoreRules";

const OVERRIDES = GAME_NAMES.filter((name) => name !== "rules" && name !== "target");

interface Props {
  draft: Params;
  change(changes: Params): void;
  action: string;
  onSubmit(draft: Params): void;
  /** Whether a hand may go without a target, to be tried on a whole range. */
  takesRange?: boolean;
  /** Leaves out the keypad. */
  compact?: boolean;
  /** More fields, above the button. */
  children?: ComponentChildren;
}

/** A hand, a target and rules, typed or tapped. */
export function HandForm({ draft, change, action, onSubmit, takesRange, compact, children }: Props): VNode {
  const isChanged = OVERRIDES.some((name) => draft[name]);
  const [showsRules, setShowsRules] = useState(isChanged);
  const [cards, look] = [draft.cards ?? "", lookOf(draft.rules)];
  const reading = useCall("game", { flags: flagsOf({ ...draft, target: undefined }), text: cards });
  const game = useLatest(reading.value);
  const typedTarget = game?.typed_target;
  const isRange = takesRange && look.hasEveryTarget;

  function submit(event: Event): void {
    event.preventDefault();
    onSubmit({ ...draft, cards: cards.trim(), target: typedTarget ? undefined : draft.target?.trim() });
  }

  /** Nothing of the last game's target or rules outlives it. */
  function choose(rules: string): void {
    const cleared = Object.fromEntries(GAME_NAMES.map((name) => [name, undefined]));
    const { hasEveryTarget, example } = lookOf(rules);
    const isOwn = cards && !(look.hasEveryTarget && cards === look.example);
    change({ ...cleared, rules, cards: isOwn ? cards : hasEveryTarget ? example : "" });
  }

  const presets = (
    <Select
      label={words.common.rules}
      value={draft.rules ?? "classic"}
      options={PRESETS.map((preset) => [preset, presetName(preset)])}
      onChange={choose}
    />
  );
  const summary = compact ? words.form.rulesOf(presetName(draft.rules)) : words.form.moreRules;
  const usualTarget = game?.target ?? (isRange && game ? `${game.range[0]}–${game.range.at(-1)}` : "?");
  return (
    <form class={compact ? "panel stack compact" : "panel stack"} onSubmit={submit}>
      {!compact && presets}
      <div class="row hand">
        <label class="field">
          <span>{words.common.cards}</span>
          <input
            required
            value={cards}
            placeholder={words.form.suchAs(look.example)}
            autocomplete="off"
            spellcheck={false}
            onInput={(event) => change({ cards: event.currentTarget.value })}
          />
        </label>
        <label class="field target">
          <span>{words.common.target}</span>
          <input
            value={typedTarget ?? draft.target ?? ""}
            readOnly={Boolean(typedTarget)}
            required={game?.target === null && !isRange}
            placeholder={pretty(usualTarget)}
            autocomplete="off"
            onInput={(event) => change({ target: event.currentTarget.value })}
          />
        </label>
        {compact && <button class="primary">{action}</button>}
      </div>
      {!compact && (
        <Keypad
          deck={game?.deck ?? []}
          hasRanks={look.hasPlayingCards}
          cards={cards}
          onChange={(next) => change({ cards: next })}
        />
      )}
      <details open={showsRules} onToggle={(event) => setShowsRules(event.currentTarget.open)}>
        <summary>{isChanged ? words.form.changed(summary) : summary}</summary>
        <div class="stack">
          {compact && presets}
          {showsRules && game && <MoreRules draft={draft} rules={game.rules} change={change} />}
        </div>
      </details>
      {children}
      {!compact && (
        <div class="row submit">
          <button type="button" onClick={() => change({ cards: "", target: "", answer: "" })}>
            {words.form.clear}
          </button>
          <button class="primary">{action}</button>
        </div>
      )}
    </form>
  );
}
