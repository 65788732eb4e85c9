import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { HandReport, Mark, Marks } from "../engine/calls";
import { words } from "../text/words";
import { Dialog } from "../ui/controls";
import { download } from "../ui/download";
import { Icon } from "../ui/Icon";

const MOST_HANDS = 5;
const MOST_ERRORS = 10;
/** A longer table is no class, and its download has every row. */
const MOST_PUPILS = 500;

function Report({ hands }: { hands: HandReport[] }): VNode {
  const missed = hands
    .filter((hand) => hand.missed > 0)
    .sort((a, b) => b.missed - a.missed || a.count - b.count);
  const solved = hands.filter((hand) => hand.ideas.length > 0);
  return (
    <div class="panel stack">
      {missed.length > 0 && (
        <>
          <h2>{words.mark.mostMissed}</h2>
          <ol class="missed">
            {missed.slice(0, MOST_HANDS).map(({ hand, missed, count, faults }) => (
              <li key={hand}>
                <b>{hand}</b> {words.mark.missed(missed, count, faults)}
              </li>
            ))}
          </ol>
        </>
      )}
      <details>
        <summary>{words.mark.ideas(solved.reduce((sum, hand) => sum + hand.ideas.length, 0))}</summary>
        {solved.map(({ hand, ideas }) => (
          <p key={hand} class="steps">
            <b>{hand}</b>
            {ideas.map((idea) => (
              <span key={idea}>{idea}</span>
            ))}
          </p>
        ))}
      </details>
    </div>
  );
}

export function MarkedGrid({ marks }: { marks: Marks }): VNode {
  const { pupils, hands, headings, errors } = marks;
  const [chosen, choose] = useState<[string, Mark] | null>(null);
  const all = pupils.flatMap((pupil) => pupil.marks);
  const cell = (name: string, mark: Mark, place: number): VNode => (
    <button
      key={place}
      class={mark.correct ? "tally right" : "tally wrong"}
      title={mark.answer}
      onClick={() => choose([name, mark])}
    >
      <b>{mark.correct ? "✓" : "✗"}</b>{" "}
      <small class={mark.correct ? "unseen" : undefined}>{mark.reason}</small>
    </button>
  );
  return (
    <>
      {errors.length > 0 && (
        <div class="notice bad" role="alert">
          <p>{[words.mark.leftOut(errors.length), ...errors.slice(0, MOST_ERRORS)].join("\n")}</p>
        </div>
      )}
      <div class="row spread">
        <h2>{words.mark.total(all.filter((mark) => mark.correct).length, all.length, pupils.length)}</h2>
        <button class="primary" onClick={() => download(marks.csv, "make24-marks.csv", "text/csv")}>
          <Icon name="download" />
          {words.print.download}
        </button>
      </div>
      <div class="grid" tabIndex={0} role="group" aria-label={words.mark.marks}>
        <table>
          <thead>
            <tr>
              {[words.mark.name, words.mark.right, ...headings].map((heading, place) => (
                <th key={place} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {pupils.slice(0, MOST_PUPILS).map(({ name, correct, marks }, place) => (
              <tr key={place}>
                <th scope="row">
                  <bdi>{name}</bdi>
                </th>
                <td>{`${correct} / ${marks.length}`}</td>
                {headings.map((_, column) => (
                  <td key={column}>
                    {marks.filter((mark) => mark.column === column).map((mark, at) => cell(name, mark, at))}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {pupils.length > MOST_PUPILS && <p class="muted">{words.mark.shortened(MOST_PUPILS)}</p>}
      <Report hands={hands} />
      {chosen && (
        <Dialog title={chosen[0]} onClose={() => choose(null)}>
          <b>{hands[chosen[1].hand]?.hand}</b>
          <p class="marked">{chosen[1].answer}</p>
          <p>{chosen[1].message}</p>
        </Dialog>
      )}
    </>
  );
}
