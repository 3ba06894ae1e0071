import { z } from "zod";
import { rolledAmountSchema, rollSchema } from "@/lib/dice/schema";
import { ABILITIES, HIT_DICE } from "@/lib/rules/fifth-edition";
import { BANDS } from "./bands";

const change = { from: z.int(), to: z.int() };

/** What each tag did to the number, in order. */
const changes = z.array(z.object({ tag: z.string(), ...change })).optional();

const cause = z.enum([
  "strain",
  "vileFoe",
  "assault",
  "narrative",
  "might",
  "whisper",
  "taste",
  "shortRest",
  "longRest",
  "push",
  "release",
  "adjustment",
  "trigger",
  "maximum",
]);

const incarnum = z.object({
  type: z.literal("incarnum"),
  cause,
  ...change,
  /** Signed, and before the pool's limits: `to - from` is what applied. */
  amount: z.int(),
  rolled: rolledAmountSchema.optional(),
  halved: z.boolean().optional(),
  changes,
  /** What each roll was multiplied by, where Pushing Past multiplies. */
  times: z.array(z.int()).optional(),
  /** The character's maximum, where it is not the author's. */
  max: z.int().optional(),
});

const save = z.object({
  type: z.literal("save"),
  ability: z.enum(ABILITIES),
  /** Null for a viewer who has not been shown the foe. */
  dc: z.int().nullable(),
  changes,
  mode: z.enum(["normal", "advantage", "disadvantage"]),
  d20s: z.array(rollSchema).max(2),
  kept: z.int(),
  bonus: z.int(),
  extras: z.array(z.object({ label: z.string().max(40), value: z.int() })).max(20),
  total: z.int(),
  succeeded: z.boolean(),
});

/** What stands in for an `incarnum` event when a viewer may see only bands. */
const band = z.object({ type: z.literal("band"), cause, from: z.enum(BANDS), to: z.enum(BANDS) });

export const soulEventSchemas = [
  incarnum,
  band,
  save,
  z.object({ type: z.literal("possessed") }),
  z.object({ type: z.literal("released"), by: z.string().optional(), how: z.string().optional() }),
  z.object({ type: z.literal("died") }),
  z.object({ type: z.literal("exhaustion"), ...change, pushed: z.boolean() }),
  z.object({ type: z.literal("tempHp"), ...change }),
  z.object({ type: z.literal("hp"), ...change }),
  /** For a player who keeps hit points on paper. */
  z.object({ type: z.literal("sheetHp"), advice: z.enum(["regain", "stayAt", "lose", "full"]), hp: z.int() }),
  z.object({ type: z.literal("hitDie"), die: z.enum(HIT_DICE), roll: rollSchema, con: z.int(), total: z.int() }),
  z.object({ type: z.literal("hitDiceBack"), count: z.int() }),
  z.object({ type: z.literal("whisperBonus"), bonus: z.int(), fate: z.enum(["gained", "used", "expired"]) }),
] as const;

export type SoulEvent = z.infer<(typeof soulEventSchemas)[number]>;
export type IncarnumEvent = z.infer<typeof incarnum>;
export type SaveEvent = z.infer<typeof save>;
export type Cause = z.infer<typeof cause>;
