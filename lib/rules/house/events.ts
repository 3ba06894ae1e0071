import { z } from "zod";
import { rollSchema } from "@/lib/dice/schema";
import type { CorruptionEvent } from "@/lib/rules/corruption/events";
import type { SoulEvent } from "@/lib/rules/incarnum/events";

export const houseEventSchemas = [
  z.object({ type: z.literal("triggered"), name: z.string() }),
  z.object({ type: z.literal("tableRolled"), table: z.string(), roll: rollSchema.nullable() }),
  /** "full" is a tag that the card had no room for. */
  z.object({ type: z.literal("tag"), text: z.string(), did: z.enum(["added", "removed", "full"]) }),
] as const;

export type HouseEvent = z.infer<(typeof houseEventSchemas)[number]> | SoulEvent | CorruptionEvent;
