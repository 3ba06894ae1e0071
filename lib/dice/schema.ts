import { z } from "zod";
import { type Face, MAX_DICE, MAX_SIDES, type Roll } from "./dice";
import type { RolledAmount } from "./notation";

export const rollSchema = z.object({
  count: z.int().min(1).max(MAX_DICE),
  sides: z.int().min(2).max(MAX_SIDES),
  faces: z.array(z.int()).max(MAX_DICE),
  total: z.int(),
  typed: z.boolean(),
}) satisfies z.ZodType<Roll>;

export const rolledAmountSchema = z.object({
  rolls: z.array(rollSchema).max(MAX_DICE),
  flat: z.int(),
  total: z.int(),
  working: z.string().optional(),
}) satisfies z.ZodType<RolledAmount>;

export const facesSchema = z
  .array(z.union([z.int(), z.strictObject({ total: z.int() })]))
  .max(100)
  .describe(
    "Physical dice in the order rolled: d20s, bonus dice, then loss or gain dice. {total} stands for a whole group.",
  ) satisfies z.ZodType<Face[]>;
