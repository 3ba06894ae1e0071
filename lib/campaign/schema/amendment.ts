import { z } from "zod";
import { HIT_DICE } from "@/lib/rules/fifth-edition";
import { PACK_LIMITS } from "@/lib/rules/pack/pack";
import { LIMITS } from "../limits";
import { bonus, togglesSchema } from "./character";
import { id, ids, name, spellLevel, text } from "./fields";
import { amountSchema } from "./library";

export const saveOptionsSchema = togglesSchema
  .extend({ bonusDice: z.array(z.enum(HIT_DICE)).max(4), saveBonus: bonus, useWhisper: z.boolean() })
  .partial()
  .strict()
  .describe("What is special about this save. Anything left out comes from the character's toggles.");

const MOST_SAVES = LIMITS.characters * LIMITS.promptsEach;

/** A list with a row for some of the saves that one command answers. */
export function forSomeSaves<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.array(z.strictObject({ promptId: id, ...shape })).max(MOST_SAVES);
}

export const someSavesSchema = forSomeSaves({ save: saveOptionsSchema });

/** The parts of a command that an amendment may change. */
export const amendmentSchema = z
  .strictObject({
    characterId: id,
    characterIds: ids.min(1, "Choose at least one character"),
    targetIds: ids,
    level: spellLevel,
    spell: text(LIMITS.name),
    radiant: z.boolean(),
    waived: z.boolean(),
    holy: z.boolean(),
    fumbled: z.boolean(),
    tags: z.array(name).max(PACK_LIMITS.tags),
    save: saveOptionsSchema,
    saves: someSavesSchema.describe("For `answerAllSaves`: the saves to change, or to reroll."),
    amount: amountSchema,
    damage: amountSchema,
    by: z.int(),
    marks: z.int(),
  })
  .partial();

export type Amendment = z.infer<typeof amendmentSchema>;
