import type { VNode } from "preact";
import { type ScreenProps, link } from "../address";
import { TRICKS } from "../engine/types";
import { saved } from "../store";
import { clock } from "../text/format";
import { levelName, presetName, words } from "../text/words";
import { Figures } from "../ui/Figures";
import { Icon } from "../ui/Icon";
import { currentStreak, daysAfter, isDate, longestStreak, useToday } from "./days";
import { levelsPassed } from "./Path";

/** The name of a record such as `school/3`. */
function gameName(record: string): string {
  const [, rules, level = "any", changes] = /^(.*?)\/([^?]*)(\?)?/.exec(record) ?? [];
  const name = changes ? words.form.changed(presetName(rules)) : presetName(rules);
  return level === "any" ? name : `${name} · ${levelName(level)}`;
}

function Times(): VNode {
  const { times, best } = saved();
  const records = Object.keys({ ...times, ...best }).sort();
  if (records.length === 0) return <p class="muted">{words.stats.noneYet}</p>;
  return (
    <table class="times">
      <thead>
        <tr>
          {words.stats.columns.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {records.map((record) => {
          const own = times[record];
          return (
            <tr key={record}>
              <th scope="row">{gameName(record)}</th>
              <td>{own?.wins ?? "–"}</td>
              <td>{own?.wins ? clock(Math.round(own.seconds / own.wins)) : "–"}</td>
              <td>{own ? clock(own.fastest) : "–"}</td>
              <td>{best[record] ?? "–"}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** A month of daily puzzles, from Monday to Sunday. Each past day is a link to its hand. */
function Calendar({ month, today }: { month: string; today: string }): VNode {
  const first = `${month}-01`;
  const days = Array.from({ length: 31 }, (_, day) => daysAfter(first, day)).filter((date) =>
    date.startsWith(month),
  );
  const blanks = (new Date(first).getUTCDay() + 6) % 7;
  const named = (date: string, parts: Intl.DateTimeFormatOptions): string =>
    new Date(date).toLocaleDateString(words.language.tag, { ...parts, timeZone: "UTC" });
  const turn = (date: string, icon: "back" | "forward", label: string): VNode => (
    <a class="button" href={link("stats", { month: date.slice(0, 7) })} aria-label={label}>
      <Icon name={icon} />
    </a>
  );
  return (
    <section class="panel stack">
      <div class="row spread">
        {turn(daysAfter(first, -1), "back", words.stats.earlier)}
        <h3>{named(first, { year: "numeric", month: "long" })}</h3>
        {turn(daysAfter(first, 31), "forward", words.stats.later)}
      </div>
      <div class="calendar">
        {Array.from({ length: 7 }, (_, day) => (
          <small key={day}>{named(daysAfter(first, day - blanks), { weekday: "narrow" })}</small>
        ))}
        {days.map((date, day) => {
          const result = saved().daily[date];
          const style = day === 0 ? { gridColumnStart: String(blanks + 1) } : undefined;
          if (date > today)
            return (
              <span key={date} style={style}>
                {day + 1}
              </span>
            );
          return (
            <a
              key={date}
              style={style}
              href={link("daily", { date })}
              class={result ? "made" : undefined}
              aria-current={date === today ? "date" : undefined}
              aria-label={result ? words.stats.solvedIn(date, clock(result.seconds)) : date}
            >
              {day + 1}
            </a>
          );
        })}
      </div>
    </section>
  );
}

export function Stats({ params }: ScreenProps): VNode {
  const today = useToday();
  const { solved, countdown } = saved();
  const month = params.month && isDate(`${params.month}-01`) ? params.month : today.slice(0, 7);
  return (
    <div class="stack scrolls">
      <h2>{words.more.stats.name}</h2>
      <Figures
        of={[
          [words.stats.wins, solved],
          [words.stats.streak, currentStreak()],
          [words.stats.longest, longestStreak()],
        ]}
      />
      <Calendar month={month} today={today} />
      <Times />
      <p class="muted">{words.stats.path(levelsPassed(), TRICKS.length)}</p>
      {countdown.rounds > 0 && (
        <p class="muted">{words.stats.countdown(countdown.points, countdown.rounds)}</p>
      )}
    </div>
  );
}
