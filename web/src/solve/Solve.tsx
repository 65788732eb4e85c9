import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Params, type ScreenProps, flagsOf, go, handParams, link } from "../address";
import { handOf } from "../engine/calls";
import { useCall } from "../engine/useCall";
import { lookOf } from "../presets";
import { isSameHand, linkWithDraft, useDraft } from "../state/draft";
import { pretty } from "../text/format";
import { words } from "../text/words";
import { Chips, Fan, Value } from "../ui/cards";
import { Copy, Tabs, Waiting } from "../ui/controls";
import { Icon } from "../ui/Icon";
import { useReveal } from "../ui/useReveal";
import { HandForm } from "./HandForm";
import { Reached } from "./Reached";
import { Solutions } from "./Solutions";
import { Verdict } from "./Verdict";

/** The answer goes into the address, whose length browsers limit. */
const LONGEST_ANSWER = 50_000;

const EXAMPLES: Params[] = [
  { cards: "3 3 8 8" },
  { cards: "2 4 6 Q" },
  { cards: "6 6 7 7" },
  { cards: "25 50 75 100 3 6", target: "952", rules: "countdown" },
  { cards: "4 4 4 4", rules: "fours" },
];

function Welcome({ checks }: { checks: boolean }): VNode {
  if (checks) {
    return (
      <>
        <h2>{words.check.title}</h2>
        <p class="muted">{words.check.how}</p>
      </>
    );
  }
  return (
    <>
      <h2>{words.solve.title}</h2>
      <p class="muted">{words.solve.how}</p>
      <div class="row examples">
        {EXAMPLES.map((example) => (
          <a key={example.cards} class="button" href={link("solve", example)}>
            <Chips numbers={example.cards?.split(" ") ?? []} />
            {example.rules && `→ ${example.target ?? "1–100"}`}
          </a>
        ))}
      </div>
    </>
  );
}

function Result({ params, checks }: { params: Params; checks: boolean }): VNode {
  const flags = flagsOf(params);
  const reading = useCall("read", { text: params.cards ?? "", flags });
  const game = useCall("game", { text: params.cards, flags }).value;
  const puzzle = reading.value;
  if (!puzzle || !game) return <Waiting on={reading} />;
  const [hand, carried] = [handOf(puzzle, flags), handParams(params)];
  const isRange = !checks && lookOf(params.rules).hasEveryTarget && !game.target && !game.typed_target;
  const goal = isRange ? `${game.range[0]}–${game.range.at(-1)}` : puzzle.target;
  return (
    <>
      <div class="dealt" role="img" aria-label={`${puzzle.cards.map(pretty).join(", ")} → ${pretty(goal)}`}>
        <Fan cards={puzzle.cards} flags={flags} />
        <span class="goal">
          <Icon name="next" />
          <Value value={goal} />
        </span>
      </div>
      {isRange && <Reached hand={hand} range={game.range} />}
      {!checks && !isRange && <Solutions hand={hand} puzzle={puzzle} />}
      {checks && params.answer && <Verdict hand={hand} answer={params.answer} />}
      {checks && !params.answer && <Welcome checks />}
      <div class="row onward">
        <a class="button" href={link(isRange ? "targets" : "play", carried)}>
          <Icon name="play" />
          {words.solve.playHand}
        </a>
        <Copy text={location.href} label={words.common.copyLink} />
      </div>
    </>
  );
}

function AnswerField({ answer, onChange }: { answer: string; onChange(answer: string): void }): VNode {
  return (
    <label class="field">
      <span>{words.check.answer}</span>
      <textarea
        required
        rows={3}
        spellcheck={false}
        placeholder={words.form.suchAs("(4 + 8) × (6 − 4)")}
        value={answer}
        onInput={({ currentTarget: field }) => {
          field.setCustomValidity(
            field.value.length > LONGEST_ANSWER ? words.check.tooLong(LONGEST_ANSWER) : "",
          );
          onChange(field.value);
        }}
      />
    </label>
  );
}

export function Solve({ screen, params }: ScreenProps): VNode {
  const checks = screen === "check";
  const [draft, change] = useDraft(screen, params);
  const [attempt, setAttempt] = useState(0);
  const key = `${link(screen, params)} ${attempt}`;
  // A result is shown only beside the form that it answers.
  const isCurrent =
    Boolean(params.cards) &&
    isSameHand(draft, params) &&
    (!checks || !params.answer || params.answer === draft.answer);
  // On a phone the result lies below the form.
  const result = useReveal<HTMLElement>(params.cards && (!checks || params.answer) && key);

  function submit(typed: Params): void {
    const asked = { ...handParams(typed), answer: checks ? typed.answer : undefined };
    change(typed);
    if (link(screen, asked) === link(screen, params)) setAttempt(attempt + 1);
    else go(screen, asked);
  }

  return (
    <div class="columns">
      <div class="stack">
        <Tabs
          label={words.solve.tabsLabel}
          tabs={[
            [words.solve.tab, linkWithDraft("solve"), !checks],
            [words.check.tab, linkWithDraft("check"), checks],
          ]}
        />
        <HandForm
          draft={draft}
          change={change}
          takesRange={!checks}
          action={checks ? words.check.action : words.solve.action}
          onSubmit={submit}
        >
          {checks && <AnswerField answer={draft.answer ?? ""} onChange={(answer) => change({ answer })} />}
        </HandForm>
      </div>
      <section
        class={params.cards ? "panel stack result filled" : "panel stack result"}
        ref={result}
        aria-live="polite"
        aria-label={words.solve.result}
      >
        {isCurrent ? <Result key={key} params={params} checks={checks} /> : <Welcome checks={checks} />}
      </section>
    </div>
  );
}
