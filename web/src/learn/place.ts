import * as v from "valibot";
import { counter, flag, maybeNumber } from "../state/kept";

/** How far a student has gone with one hand, in each of the three methods. */
export const Place = v.object({
  /** The child that is open at each level of the tree. */
  path: v.optional(v.array(v.number()), []),
  winnersOnly: flag,
  /** The moment of the merge search. */
  at: counter,
  /** How many rows of the subset table are filled, and the value that is picked, by its row's mask. */
  filled: maybeNumber,
  picked: v.optional(v.nullable(v.tuple([v.number(), v.string()])), null),
});

export type Place = v.InferOutput<typeof Place>;
