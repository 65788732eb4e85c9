import type { VNode } from "preact";

const DOT = "a.7.7 0 1 0 .01 0";
const PATHS = {
  add: "M12 5v14M5 12h14",
  sub: "M5 12h14",
  mul: "M6.5 6.5l11 11M17.5 6.5l-11 11",
  div: `M5 12h14M12 5${DOT}M12 17.6${DOT}`,
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  hint: "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  next: "M5 12h14M13 6l6 6-6 6",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 .01 0M9 15a2 2 0 1 0 .01 0",
  down: "m7 10 5 5 5-5",
  none: "M12 3a9 9 0 1 0 .01 0M5.7 5.7l12.6 12.6",
  flag: "M6 21V4h12l-3 4 3 4H6",
  check: "m5 13 4 4L19 7",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5m0-5-5 5",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  back: "m15 6-6 6 6 6",
  forward: "m9 6 6 6-6 6",
  first: "M6 6v12M18 6l-6 6 6 6",
  last: "M18 6v12M6 6l6 6-6 6",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  print: "M7 9V3h10v6M7 17H4V9h16v8h-3M7 14h10v7H7z",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
