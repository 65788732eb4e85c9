import type { VNode } from "preact";
import { type ScreenProps, freshSeed } from "../address";
import { words } from "../text/words";
import { Choices, Select, Tick } from "../ui/controls";
import { LAYOUTS } from "./code";
import { Field, Level, OwnHands, Preset, Seed, useGame } from "./fields";
import { change, hasOwnHands, isDealt } from "./useSheets";

/** Few hands need a fraction, and they are the hardest. */
const WITH_FRACTIONS = "2";

export function SheetForm({ screen, params }: ScreenProps): VNode {
  const { layout = "standard" } = params;
  const rules = useGame(params)?.rules;
  const hasLevels = rules?.has_levels !== false;
  // Three cards give too few hands above the first level, and none that needs a fraction.
  const canChoose = isDealt(params) && layout !== "starters";
  const tick = (name: string, value: string, label: string): VNode => (
    <Tick
      label={label}
      checked={Boolean(params[name])}
      onChange={(on) => change({ [name]: on ? value : undefined })}
    />
  );
  function choose(chosen: string): void {
    const lacking: Record<string, string[]> = {
      operators: ["unsolvable"],
      starters: ["level", "fractions"],
      targets: ["target", "unsolvable"],
    };
    const dropped = [...(lacking[chosen] ?? []), ...(layout === "targets" ? ["targets"] : [])];
    change({ ...Object.fromEntries(dropped.map((name) => [name, undefined])), layout: chosen });
  }
  return (
    <div class="panel stack sheet-form">
      <Choices
        tall
        label={words.print.layout}
        value={layout}
        options={LAYOUTS.map((each) => [
          each,
          <>
            <b>{words.print.layouts[each].name}</b> <small>{words.print.layouts[each].detail}</small>
          </>,
        ])}
        onChange={choose}
      />
      <Field params={params} name="title" label={words.print.title} placeholder={words.print.optional} />
      <div class="row">
        {isDealt(params) && ((canChoose && hasLevels) || params.level) && <Level params={params} />}
        {layout === "targets" && (
          <Field
            params={params}
            name="targets"
            label={words.print.targets}
            placeholder={words.print.usualTarget}
          />
        )}
        <Preset params={params} />
      </div>
      <div class="row">
        <Field params={params} name="copies" label={words.print.copies} placeholder="1" numeric />
        <Select
          label={words.print.paper}
          value={params.paper ?? "a4"}
          options={Object.entries(words.print.papers)}
          onChange={(paper) => change({ paper })}
        />
      </div>
      <OwnHands params={params} />
      <details>
        <summary>{words.print.moreOptions}</summary>
        <div class="stack">
          <div class="row">
            <Field
              params={params}
              name="n"
              label={words.print.questions}
              placeholder={hasOwnHands(params) ? words.print.all : words.print.onePage}
              numeric
            />
            {layout !== "targets" && (
              <Field
                params={params}
                name="target"
                label={words.common.target}
                placeholder={words.print.usualTarget}
              />
            )}
          </div>
          <Seed screen={screen} params={params} />
          <Field params={params} name="extra" label={words.print.extra} placeholder="0" numeric />
          {canChoose &&
            (rules?.intermediates === "fractions" || params.fractions ? (
              tick("fractions", WITH_FRACTIONS, words.print.fractions)
            ) : (
              <p class="muted">{words.print.noFractions}</p>
            ))}
          {!["operators", "targets"].includes(layout) &&
            tick(
              "unsolvable",
              "0.1",
              hasOwnHands(params) ? words.print.keepUnsolvable : words.print.unsolvable,
            )}
          {(hasLevels || params.rate) && tick("rate", "1", words.print.rate)}
        </div>
      </details>
      {!hasOwnHands(params) && (
        <button onClick={() => change({ seed: freshSeed() })}>{words.print.dealAgain}</button>
      )}
    </div>
  );
}
