import type { VNode } from "preact";
import type { Checked, Hand } from "../engine/calls";
import { useCall } from "../engine/useCall";
import { words } from "../text/words";
import { Waiting } from "../ui/controls";

/** How much of a long answer is shown on each side of the fault. */
const CONTEXT = 160;

function Marked({ answer, span: [start, end] }: { answer: string; span: [number, number] }): VNode {
  // Spans count Unicode characters, not UTF-16 units.
  const letters = Array.from(answer);
  const part = (from: number, to: number): string => letters.slice(Math.max(0, from), to).join("");
  return (
    <p class="marked">
      {start > CONTEXT && "…"}
      {part(start - CONTEXT, start)}
      <mark>{part(start, end) || " "}</mark>
      {part(end, end + CONTEXT)}
      {letters.length > end + CONTEXT && "…"}
    </p>
  );
}

function heading({ correct, verdict }: Checked): string {
  if (verdict === "unknown") return words.common.unknown;
  return correct ? words.check.right : words.check.wrong;
}

export function Verdict({ hand, answer }: { hand: Hand; answer: string }): VNode {
  const checking = useCall("check", { ...hand, answer });
  const row = checking.value;
  if (!row) return <Waiting on={checking} />;
  return (
    <>
      <h2>{heading(row)}</h2>
      {row.span && <Marked answer={answer} span={row.span} />}
      <p class={row.correct ? "notice good" : "notice bad"}>{row.message}</p>
      {!row.correct && row.steps.length > 1 && (
        <ol class="ideas">
          {row.steps.map((step, place) => (
            <li key={place}>
              <div>
                <p class="equation">{step.text}</p>
                <p class={step.legal && step.solvable !== false ? "muted" : "fault"}>{step.message}</p>
              </div>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
