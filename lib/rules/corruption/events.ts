import { z } from "zod";
import { ANCHOR_OUTCOMES, MAGICS } from "./kinds";

export type Magic = (typeof MAGICS)[number];
export type AnchorOutcome = (typeof ANCHOR_OUTCOMES)[number];

const dice = z.object({ integrity: z.int(), void: z.int() });

const marked = z.object({
  type: z.literal("marked"),
  cause: z.enum(["fumble", "spell", "mark"]),
  marks: z.int(),
  /** Marks that came after the end state, and so did nothing. */
  dropped: z.int(),
  from: dice,
  to: dice,
});

export const corruptionEventSchemas = [
  marked,
  z.object({ type: z.literal("unmarked"), from: z.int(), to: z.int() }),
  z.object({ type: z.literal("mutation"), atVoid: z.int() }),
  z.object({ type: z.literal("mutationDescribed"), index: z.int(), text: z.string().max(500) }),
  z.object({ type: z.literal("dieChanged"), size: z.int(), from: dice, to: dice }),
  z.object({ type: z.literal("joinedTheVoid"), magic: z.enum(MAGICS) }),
  z.object({
    type: z.literal("anchored"),
    outcome: z.enum(ANCHOR_OUTCOMES),
    from: z.int(),
    to: z.int(),
    work: z.string().max(4000).optional(),
    ability: z.string().max(80).optional(),
  }),
] as const;

export type CorruptionEvent = z.infer<(typeof corruptionEventSchemas)[number]>;
export type MarkCause = z.infer<typeof marked>["cause"];
