import { z } from "zod";
import { rolledAmountSchema, rollSchema } from "@/lib/dice/schema";
import type { CorruptionEvent } from "@/lib/rules/corruption/events";
import type { SoulEvent } from "@/lib/rules/incarnum/events";

export const houseEventSchemas = [
  z.object({ type: z.literal("triggered"), name: z.string() }),
  z.object({
    type: z.literal("tableRolled"),
    table: z.string(),
    roll: rollSchema.nullable(),
    /** Where the result is more than that one roll. */
    rolled: rolledAmountSchema.optional(),
  }),
  z.object({
    type: z.literal("tag"),
    text: z.string(),
    /** "full" is a tag that the card had no room for, and "told" a row that is not kept. */
    did: z.enum(["added", "lowered", "removed", "ended", "full", "told"]),
    /** What it now counts, where that is not plain from `did`. */
    count: z.int().optional(),
  }),
] as const;

export type HouseEvent = z.infer<(typeof houseEventSchemas)[number]> | SoulEvent | CorruptionEvent;
