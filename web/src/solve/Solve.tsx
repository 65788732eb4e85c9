import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Params, flagsOf, go, handParams, link } from "../address";
import { handOf } from "../engine/calls";
import { useCall } from "../engine/useCall";
import { grouped, pretty, say } from "../language";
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
        <h2>{say("Is it right?", "算得对不对？")}</h2>
        <p class="muted">
          {say(
            "Enter the cards and an answer: one expression, or a step on each line. If something is wrong, its place is marked.",
            "输入牌和答案：可以写综合算式，也可以分步列式。如果有错，会标出错在哪里。",
          )}
        </p>
      </>
    );
  }
  return (
    <>
      <h2>{say("Every way to solve a hand", "找出一副牌的所有解法")}</h2>
      <p class="muted">
        {say("Type or tap any numbers, or try one of these.", "输入或点选任意几个数，也可以试试下面的例子。")}
      </p>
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
          {say("Play this hand", "玩这副牌")}
        </a>
        <Copy text={location.href} label={say("Copy link", "复制链接")} />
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

  const tooLong = say(
    `An answer here has at most ${grouped(LONGEST_ANSWER)} characters.`,
    `答案最多 ${LONGEST_ANSWER} 个字符。`,
  );

  function submit(draft: Params): void {
    go(screen, { ...handParams(draft), answer: checks ? draft.answer : undefined });
    reveal();
  }

  return (
    <div class="columns">
      <div class="stack">
        <Tabs
          label={say("Solve or check", "求解或批改")}
          tabs={[
            [say("Solve a hand", "求解"), link("solve", handParams(params)), !checks],
            [say("Check an answer", "批改答案"), link("check", handParams(params)), checks],
          ]}
        />
        <HandForm
          params={params}
          action={checks ? say("Check", "批改") : say("Solve", "求解")}
          onSubmit={submit}
        >
          {(draft, change) =>
            checks && (
              <label class="field">
                <span>{say("Answer", "答案")}</span>
                <textarea
                  required
                  rows={3}
                  spellcheck={false}
                  placeholder={say("such as (4 + 8) × (6 − 4)", "如 (4 + 8) × (6 − 4)")}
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
        aria-label={say("Result", "结果")}
      >
        {params.cards ? <Result key={key} params={params} checks={checks} /> : <Welcome checks={checks} />}
      </section>
    </div>
  );
}
