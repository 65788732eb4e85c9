import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type ScreenProps, go, only } from "../address";
import { useCall, useLatest } from "../engine/useCall";
import { lookOf } from "../presets";
import type { Saved } from "../state/progress";
import { LEVELS, PRESETS, save, saved } from "../store";
import { levelName, presetName, words } from "../text/words";
import { Choices, Dialog, Tick } from "../ui/controls";
import { Icon } from "../ui/Icon";
import { OperatorTicks } from "../ui/operators";

type Draft = Pick<Saved, "rules" | "level" | "unsolvable"> & { ops?: string };

function SetupDialog({ screen, params, onClose }: ScreenProps & { onClose(): void }): VNode {
  const given: Draft = {
    rules: PRESETS.find((preset) => preset === params.rules) ?? "classic",
    level: LEVELS.find((level) => level === params.level) ?? "any",
    ops: params.ops,
    unsolvable: Boolean(params.unsolvable),
  };
  const [changes, setChanges] = useState<Partial<Draft>>({});
  const [ticked, setTicked] = useState<Saved["ops"]>();
  const draft = { ...given, ...changes };
  const change = (more: Partial<Draft>): void => setChanges({ ...changes, ...more });
  const rules = useLatest(useCall("game", { flags: { rules: draft.rules, ops: draft.ops } }).value)?.rules;
  const hadLevels = useCall("game", { flags: { rules: given.rules, ops: given.ops } }).value?.rules
    .has_levels;
  // A game without levels says nothing of the level that its player likes.
  const level = changes.level ?? (hadLevels === false ? saved().level : given.level);
  const isPractice = screen === "play" || screen === "targets";
  const hasEveryTarget = isPractice && lookOf(draft.rules).hasEveryTarget;

  function apply(): void {
    if (JSON.stringify(draft) === JSON.stringify(given)) return;
    if (hasEveryTarget) return go("targets", { rules: draft.rules, ops: draft.ops });
    const ops = draft.ops ? (ticked ?? rules?.ops ?? []) : [];
    save(() => ({ rules: draft.rules, level, ops, ...(isPractice && { unsolvable: draft.unsolvable }) }));
    go(isPractice ? "play" : screen, only(params, ["n"]));
  }

  return (
    <Dialog title={words.setup.title} onClose={onClose} onDone={apply}>
      {rules?.has_levels === false ? (
        <p class="notice no-levels">{words.setup.noLevels}</p>
      ) : (
        <Choices
          label={words.setup.level(levelName(level))}
          value={level}
          options={[
            ...LEVELS.map((each): [Draft["level"], string] => [each, each]),
            ["any", words.setup.anyLevel],
          ]}
          onChange={(chosen) => change({ level: chosen })}
        />
      )}
      <div class="presets">
        <Choices
          tall
          label={words.common.rules}
          value={draft.rules}
          options={PRESETS.map((preset) => [preset, presetName(preset)])}
          onChange={(preset) => {
            setTicked(undefined);
            change({ rules: preset, ops: undefined });
          }}
        />
        <p class="muted">{words.setup.presets[draft.rules]}</p>
      </div>
      <details open={Boolean(given.ops) || given.unsolvable}>
        <summary>{words.form.moreRules}</summary>
        <div class="stack">
          <OperatorTicks
            ops={ticked ?? rules?.ops ?? []}
            onChange={(ops) => {
              setTicked([...ops]);
              change({ ops: ops.join() });
            }}
          />
          {isPractice && !hasEveryTarget && (
            <Tick
              label={words.setup.unsolvable}
              checked={draft.unsolvable}
              onChange={(unsolvable) => change({ unsolvable })}
            />
          )}
        </div>
      </details>
    </Dialog>
  );
}

/** The level and the rules in play, and the way to change them. */
export function Setup({ screen, params }: ScreenProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const { level } = params;
  return (
    <>
      <button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {level ? words.setup.button(level.replace("..", "–"), levelName(level)) : words.common.rules}
        <Icon name="down" />
      </button>
      {isOpen && <SetupDialog screen={screen} params={params} onClose={() => setOpen(false)} />}
    </>
  );
}
