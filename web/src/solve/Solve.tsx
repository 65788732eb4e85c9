import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Params, flagsOf, go, handParams, link } from "../address";
import { handOf } from "../engine/calls";
import { useCall } from "../engine/useCall";
import { pretty } from "../text/format";
import { words } from "../text/words";
import { Chips, Fan, Value } from "../ui/cards";
import { Copy, Tabs, Waiting } from "../ui/controls";
import { Icon } from "../ui/Icon";
import { HandForm } from "./HandForm";
import { Solutions } from "./Solutions";
import { Verdict } from "./Verdict";

/** The answer goes into the address, whose length browsers limit. */
const LONGEST_ANSWER = 50_000;

const EXAMPLES: Params[] = [
  { cards: "3 3 8 8" },
  { cards: "2 4 6 Q" },
  { cards: "6 6 7 7" },
  { cards: "25 50 75 100 3 6", target: "952", rules: "countdown" },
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
            {example.target && `→ ${example.target}`}
          </a>
        ))}
      </div>
    </>
  );
}

function Result({ params, checks }: { params: Params; checks: boolean }): VNode {
  const flags = flagsOf(params);
  const reading = useCall("read", { text: params.cards ?? "", flags });
  const puzzle = reading.value;
  if (!puzzle) return <Waiting on={reading} />;
  const [hand, carried] = [handOf(puzzle, flags), handParams(params)];
  const label = `${puzzle.cards.map(pretty).join(", ")} → ${pretty(puzzle.target)}`;
  return (
    <>
      <div class="dealt" role="img" aria-label={label}>
        <Fan cards={puzzle.cards} flags={flags} />
        <span class="goal">
          <Icon name="next" />
          <Value value={puzzle.target} />
        </span>
      </div>
      {!checks && <Solutions hand={hand} puzzle={puzzle} />}
      {checks && params.answer && <Verdict hand={hand} answer={params.answer} />}
      {checks && !params.answer && <Welcome checks />}
      <div class="row onward">
        <a class="button" href={link("play", carried)}>
          <Icon name="play" />
          {words.solve.playHand}
        </a>
        <Copy text={location.href} label={words.common.copyLink} />
      </div>
    </>
  );
}

export function Solve({ screen, params }: { screen: string; params: Params }): VNode {
  const checks = screen === "check";
  const result = useRef<HTMLElement>(null);
  const key = link(screen, params);
  // On a phone the result lies below the form.
  const reveal = (): void => result.current?.scrollIntoView({ block: "nearest" });
  useEffect(() => {
    if (params.cards && (!checks || params.answer)) reveal();
  }, [key]);

  const tooLong = words.check.tooLong(LONGEST_ANSWER);

  function submit(draft: Params): void {
    go(screen, { ...handParams(draft), answer: checks ? draft.answer : undefined });
    reveal();
  }

  return (
    <div class="columns">
      <div class="stack">
        <Tabs
          label={words.solve.tabsLabel}
          tabs={[
            [words.solve.tab, link("solve", handParams(params)), !checks],
            [words.check.tab, link("check", handParams(params)), checks],
          ]}
        />
        <HandForm params={params} action={checks ? words.check.action : words.solve.action} onSubmit={submit}>
          {(draft, change) =>
            checks && (
              <label class="field">
                <span>{words.check.answer}</span>
                <textarea
                  required
                  rows={3}
                  spellcheck={false}
                  placeholder={words.form.suchAs("(4 + 8) × (6 − 4)")}
                  value={draft.answer ?? ""}
                  onInput={({ currentTarget: field }) => {
                    field.setCustomValidity(field.value.length > LONGEST_ANSWER ? tooLong : "");
                    change({ answer: field.value });
                  }}
                />
              </label>
            )
          }
        </HandForm>
      </div>
      <section
        class={params.cards ? "panel stack result filled" : "panel stack result"}
        ref={result}
        aria-live="polite"
        aria-label={words.solve.result}
      >
        {params.cards ? <Result key={key} params={params} checks={checks} /> : <Welcome checks={checks} />}
      </section>
    </div>
  );
}
