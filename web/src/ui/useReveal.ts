import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** A ref for the response to a tap, which is brought into view whenever `cause` is new and not empty. */
export function useReveal<T extends HTMLElement>(
  cause: unknown,
  block: ScrollLogicalPosition = "nearest",
): RefObject<T | null> {
  const element = useRef<T>(null);
  useEffect(() => {
    if (cause) element.current?.scrollIntoView({ block });
  }, [cause]);
  return element;
}
