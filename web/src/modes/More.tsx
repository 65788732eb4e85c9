import type { VNode } from "preact";
import { address, link } from "../address";
import { lastOfScreen } from "../state/visits";
import { words } from "../text/words";

function linkToTargets(rules: string): string {
  const last = lastOfScreen("targets");
  return address(last).params.rules === rules ? last : link("targets", { rules });
}

/** The ways to play that the first screen leaves out. */
export function More(): VNode {
  const links: [keyof typeof words.more, string, string][] = [
    ["path", "1·2·3", lastOfScreen("path")],
    ["countdown", "0:30", lastOfScreen("countdown")],
    ["duel", "1 : 1", lastOfScreen("duel")],
    ["challenge", "⇄", lastOfScreen("challenge")],
    ["fours", "4444", linkToTargets("fours")],
    ["year", String(new Date().getFullYear()), linkToTargets("year")],
    ["stats", "▂▅▇", link("stats")],
  ];
  return (
    <ul class="menu scrolls">
      {links.map(([name, emblem, href]) => (
        <li key={name}>
          <a href={href}>
            <i aria-hidden="true">{emblem}</i>
            <span>
              <b>{words.more[name].name}</b> <small>{words.more[name].detail}</small>
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}
