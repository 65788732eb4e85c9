import { useEffect, useRef, useState } from "preact/hooks";
import { language, words } from "../text/words";
import type { Name, ReplyOf, RequestOf } from "./calls";
import { Refusal, call } from "./client";

export interface Pending<T> {
  value?: T;
  error?: string;
  busy: boolean;
  cancel(): void;
  /** Missing where another try would end the same way. */
  retry?: () => void;
}

/** The reply to `request`, asked again when it or the language changes. Null asks nothing. */
export function useCall<N extends Name>(name: N, request: RequestOf<N> | null): Pending<ReplyOf<N>> {
  const [attempt, setAttempt] = useState(0);
  const [done, setDone] = useState<{ key: string; value?: ReplyOf<N>; error?: string; isFinal?: boolean }>();
  const controller = useRef<AbortController | null>(null);
  const key = JSON.stringify([name, request, attempt]);

  useEffect(() => {
    if (!request) return;
    const mine = (controller.current = new AbortController());
    call(name, request, mine.signal).then(
      (value) => mine.signal.aborted || setDone({ key, value }),
      (error: Error) =>
        mine.signal.aborted || setDone({ key, error: error.message, isFinal: error instanceof Refusal }),
    );
    return () => mine.abort();
  }, [key, language]);

  const current = done?.key === key ? done : undefined;
  return {
    value: current?.value,
    error: current?.error,
    busy: request !== null && !current,
    cancel() {
      controller.current?.abort();
      setDone({ key, error: words.common.stopped });
    },
    retry: !current?.error || current.isFinal ? undefined : () => setAttempt(attempt + 1),
  };
}

/** `value`, or else the last one that there was, so that nothing jumps while the next is worked out. */
export function useLatest<T>(value: T | undefined): T | undefined {
  const latest = useRef(value);
  latest.current = value ?? latest.current;
  return latest.current;
}

/** A fault that the page found by itself, to show as it shows the engine's. */
export const refused = (error: string): Pending<never> => ({ error, busy: false, cancel() {} });
