import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { clock } from "../text/format";

const TICK_MS = 200;

/** Gives `add` the time for which the page is in view while `isRunning`. The result hands it over at once. */
export function useStopwatch(isRunning: boolean, add: (ms: number) => void): () => void {
  const since = useRef<number | null>(null);
  function lap(goesOn: boolean): void {
    if (since.current !== null) add(Math.max(0, Date.now() - since.current));
    since.current = goesOn ? Date.now() : null;
  }
  const handOver = (): void => lap(isRunning && !document.hidden);
  useLayoutEffect(() => {
    handOver();
    document.addEventListener("visibilitychange", handOver);
    addEventListener("pagehide", handOver);
    return () => {
      document.removeEventListener("visibilitychange", handOver);
      removeEventListener("pagehide", handOver);
      lap(false);
    };
  }, [isRunning]);
  return () => lap(since.current !== null);
}

/** The seconds left until the time `end`, down to 0. */
export function useSecondsLeft(end: number | null): number {
  const left = (): number => (end === null ? 0 : Math.max(0, Math.ceil((end - Date.now()) / 1000)));
  const [, setShown] = useState(0);
  const isRunning = left() > 0;
  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(() => setShown(left() || -Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, [end, isRunning]);
  return left();
}

export function Timer({ left }: { left: number }): VNode {
  return (
    <b role="timer" class={left <= 10 ? "clock late" : "clock"}>
      {clock(left)}
    </b>
  );
}
