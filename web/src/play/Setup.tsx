import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Params, go } from "../address";
import { levelName, presetName, words } from "../text/words";
import { LEVELS, PRESETS, save } from "../store";
import { Choices, Dialog } from "../ui/controls";
import { Icon } from "../ui/Icon";

/** The level and the rules in play, and the way to change them. */
export function Setup({ screen, params }: { screen: string; params: Params }): VNode {
  const given = { rules: params.rules ?? "classic", level: params.level ?? "any" };
  const [draft, setDraft] = useState<typeof given>();

  function close(): void {
    setDraft(undefined);
    if (!draft || (draft.rules === given.rules && draft.level === given.level)) return;
    save(() => draft);
    go(screen, {});
  }

  return (
    <>
      <button aria-haspopup="dialog" onClick={() => setDraft(given)}>
        {params.level
          ? words.setup.button(params.level.replace("..", "–"), levelName(params.level))
          : words.common.level}
        <Icon name="down" />
      </button>
      {draft && (
        <Dialog title={words.setup.title} onClose={close}>
          <Choices
            label={words.setup.level(levelName(draft.level))}
            value={draft.level}
            options={[
              ...LEVELS.map((level): [string, string] => [level, level]),
              ["any", words.setup.anyLevel],
            ]}
            onChange={(level) => setDraft({ ...draft, level })}
          />
          <Choices
            tall
            label={words.common.rules}
            value={draft.rules}
            options={PRESETS.map((preset) => [
              preset,
              <>
                <b>{presetName(preset)}</b> <small>{words.setup.presets[preset]}</small>
              </>,
            ])}
            onChange={(rules) => setDraft({ ...draft, rules })}
          />
        </Dialog>
      )}
    </>
  );
}
