// The one form that Solve, Check and Learn share: a hand, its rules and an answer, as they were last typed.

import { useLayoutEffect } from "preact/hooks";
import * as v from "valibot";
import { type Params, address, handParams, link } from "../address";
import { kept } from "./kept";
import { lastOfScreen } from "./visits";

const form = kept(
  "form",
  v.object({
    draft: v.optional(v.record(v.string(), v.optional(v.string())), {}),
    /** The address that was open when it was typed. */
    over: v.optional(v.union([v.literal(""), v.pipe(v.string(), v.startsWith("#/"))]), ""),
  }),
);

const handText = (params: Params): string => link("", handParams({ ...params, cards: params.cards?.trim() }));
export const isSameHand = (a: Params, b: Params): boolean => handText(a) === handText(b);

/** What the form holds at an address. A new address that names a hand fills it in. */
function draftAt(here: string, params: Params): Params {
  const { draft, over } = form.get();
  if (over === here || isSameHand(params, {})) return draft;
  return { ...handParams(params), answer: params.answer ?? (isSameHand(params, draft) ? draft.answer : "") };
}

export function useDraft(screen: string, params: Params): [Params, (changes: Params) => void] {
  const here = link(screen, params);
  const change = (changes: Params): void =>
    form.set({ over: here, draft: { ...draftAt(here, params), ...changes } });
  useLayoutEffect(() => change({}), [here]);
  return [draftAt(here, params), change];
}

/** The address of Solve, Check or Learn for the hand in the form. */
export function linkWithDraft(screen: string): string {
  const { draft, over } = form.get();
  if (address(over).screen === screen) return over;
  const last = address(lastOfScreen(screen)).params;
  const isAnswered = isSameHand(last, draft) && last.answer === draft.answer;
  return link(screen, { ...handParams(draft), method: last.method, answer: isAnswered ? last.answer : "" });
}
