import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Params, go } from "../address";
import { levelName, presetName, say } from "../language";
import { LEVELS, PRESETS, save } from "../store";
import { Choices, Dialog } from "../ui/controls";
import { Icon } from "../ui/Icon";

function presetRules(preset: (typeof PRESETS)[number]): string {
  return {
    classic: say(
      "Four cards from A to K make 24. Fractions are allowed.",
      "A 到 K 的四张牌算 24，中间可以出现分数。",
    ),
    school: say("Cards up to 10, with no fractions or negatives.", "只用 1 到 10，中间不出现分数和负数。"),
    krypto: say("Five cards up to 25, and a new target each time.", "五张 25 以内的牌，每题的目标数不同。"),
    countdown: say("Any of six numbers make a three-digit target.", "从六个数里任选几个，算出一个三位数。"),
  }[preset];
}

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
          ? say(`Level ${params.level.replace("..", "–")}`, levelName(params.level))
          : say("Level", "难度")}
        <Icon name="down" />
      </button>
      {draft && (
        <Dialog title={say("Level and rules", "难度与规则")} onClose={close}>
          <Choices
            label={say(`Level: ${levelName(draft.level)}`, `难度：${levelName(draft.level)}`)}
            value={draft.level}
            options={[
              ...LEVELS.map((level): [string, string] => [level, level]),
              ["any", say("Any", "不限")],
            ]}
            onChange={(level) => setDraft({ ...draft, level })}
          />
          <Choices
            tall
            label={say("Rules", "规则")}
            value={draft.rules}
            options={PRESETS.map((preset) => [
              preset,
              <>
                <b>{presetName(preset)}</b> <small>{presetRules(preset)}</small>
              </>,
            ])}
            onChange={(rules) => setDraft({ ...draft, rules })}
          />
        </Dialog>
      )}
    </>
  );
}
