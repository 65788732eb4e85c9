import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { words } from "../text/words";
import { Icon, type IconName } from "../ui/Icon";

const TICK_MS = 600;

/** Moves through moments 0 to `last`, by hand or by itself. */
export function Transport({
  at,
  last,
  onMove,
}: {
  at: number;
  last: number;
  onMove(at: number): void;
}): VNode {
  const [isPlaying, setPlaying] = useState(false);
  useEffect(() => {
    if (!isPlaying) return;
    if (at >= last) return setPlaying(false);
    const timer = setTimeout(() => onMove(at + 1), TICK_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, at]);

  function moveTo(moment: number): void {
    setPlaying(false);
    onMove(Math.max(0, Math.min(last, moment)));
  }
  function toggle(): void {
    if (at >= last) onMove(0);
    setPlaying(!isPlaying);
  }
  const jump = (icon: IconName, label: string, moment: number): VNode => (
    <button aria-label={label} title={label} onClick={() => moveTo(moment)}>
      <Icon name={icon} />
    </button>
  );
  return (
    <div class="transport">
      {jump("first", words.learn.toStart, 0)}
      {jump("back", words.learn.stepBack, at - 1)}
      <button class="primary" onClick={toggle}>
        <Icon name={isPlaying ? "pause" : "play"} />
        {isPlaying ? words.learn.pause : words.learn.run}
      </button>
      {jump("forward", words.learn.stepForward, at + 1)}
      {jump("last", words.learn.toEnd, last)}
      <input
        type="range"
        max={last}
        value={at}
        aria-label={words.learn.progress}
        onInput={(event) => moveTo(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
