import { z } from "zod";
import { ABILITIES, FOE_TYPES } from "@/lib/rules/fifth-edition";
import { MAX_FORMULA_LENGTH } from "@/lib/rules/pack/formula";
import { HOUSE_DICE, type Numbers, RANGES } from "@/lib/rules/pack/numbers";
import { OCCASIONS, PACK_FORMAT, PACK_FORMAT_VERSION, PACK_LIMITS, type Pack, type Step } from "@/lib/rules/pack/pack";
import { LIMITS } from "../limits";
import { name, spellLevel, text } from "./fields";
import { settingsSchema } from "./settings";

const formula = z.union([z.number(), text(MAX_FORMULA_LENGTH)], "Give a number, or a formula as text");
const ability = z.enum(ABILITIES);
export const houseDie = z.enum(HOUSE_DICE);
export const tagText = text(PACK_LIMITS.rowLength).min(1, "Write something here");

function between({ min, max }: { min: number; max: number }): z.ZodNumber {
  const why = `Give a whole number from ${min} to ${max}`;
  return z.int(why).min(min, why).max(max, why);
}

function listOf<Item extends z.ZodType>(item: Item, max: number, what: string): z.ZodArray<Item> {
  return z.array(item).max(max, `Use at most ${max} ${what}`);
}

const distinct = (items: readonly string[]): boolean => new Set(items).size === items.length;
const regained = between({ min: 0, max: RANGES.maxIntegrity.max });

const numbersSchema = z
  .strictObject({
    maxIncarnum: formula,
    strainFromLevel: between({ min: 0, max: 10 }).describe("0 makes cantrips Strain, and 10 makes nothing Strain."),
    strainAbility: ability,
    strainDc: formula,
    strainLoss: formula,
    strainOnSuccess: z.enum(["half", "none"]),
    holyWords: listOf(
      name.refine((word) => /\p{L}/u.test(word), "A word needs a letter"),
      PACK_LIMITS.holyWords,
      "words",
    ),
    holyRadiant: z.boolean(),
    vileTypes: z.array(z.enum(FOE_TYPES)).refine(distinct, "Name each type once"),
    vileAbility: ability,
    vileDc: formula,
    vileLoss: formula,
    whisperDice: z.array(houseDie).min(1, "Keep at least one die").refine(distinct, "Name each die once"),
    tasteCost: formula,
    longRestGain: formula,
    pushDie: houseDie,
    lethalExhaustion: between(RANGES.lethalExhaustion),
    maxIntegrity: between(RANGES.maxIntegrity),
    corruptsFromLevel: spellLevel.nullable(),
    anchorHit: regained,
    anchorRuleOf7: regained,
  })
  .partial() satisfies z.ZodType<Partial<Numbers>>;

/** Built level by level, so that a pack nested too deeply is refused without being walked. */
function stepsSchema(depth: number): z.ZodType<Step[]> {
  const inner = depth > 0 ? stepsSchema(depth - 1).optional() : null;
  const save = inner
    ? z.strictObject({ ability, dc: formula, failed: inner, succeeded: inner })
    : z.never(`Saves go at most ${PACK_LIMITS.depth} deep`);
  const step = z
    .strictObject({ lose: formula, gain: formula, exhaustion: formula, mark: formula, tag: tagText, table: name, save })
    .partial()
    .refine(
      (given) => Object.values(given).filter((value) => value !== undefined).length === 1,
      "A step does one thing: lose, gain, exhaustion, mark, tag, table or save",
    );
  return listOf(step, PACK_LIMITS.steps, "steps") as z.ZodType<Step[]>;
}

const triggerSchema = z.strictObject({
  name,
  when: z.enum(OCCASIONS),
  below: between(RANGES.maxIncarnum).optional(),
  for: z.enum(["everyone", "bearers"]).optional(),
  secret: z.boolean().optional(),
  mayPossess: z.boolean().optional().describe("Lets a secret loss reach 0."),
  uses: between({ min: 1, max: PACK_LIMITS.uses }).optional().describe("Taps for each long rest."),
  do: stepsSchema(PACK_LIMITS.depth),
});

const rollTableSchema = z.strictObject({
  name,
  rows: listOf(tagText, PACK_LIMITS.rows, "rows").min(1, "Give at least one row"),
  secret: z
    .boolean()
    .optional()
    .describe("Only the DM sees it. Left out: true if it was secret, or if only secret triggers roll on it."),
});

/** The pack as a campaign keeps it. Its formulas are checked by `checkPack`. */
export const packSchema = z.object({
  name: text(LIMITS.name),
  numbers: numbersSchema,
  tables: listOf(rollTableSchema, PACK_LIMITS.tables, "tables"),
  triggers: listOf(triggerSchema, PACK_LIMITS.triggers, "triggers"),
}) satisfies z.ZodType<Pack>;

/** The pack as it is sent and shared. */
export const packFileSchema = z
  .strictObject({
    format: z.literal(PACK_FORMAT, "This is not a pack of Incarnum rules"),
    formatVersion: z.literal([1, PACK_FORMAT_VERSION], {
      error: ({ input }) =>
        Number(input) > PACK_FORMAT_VERSION
          ? "This pack is of a newer format. Update this server to use it"
          : `Give the number ${PACK_FORMAT_VERSION}`,
    }),
    ...packSchema.shape,
    settings: settingsSchema
      .pick({ edition: true, longRest: true, shortRestAddsCon: true, mightSpendsDie: true, pushDice: true })
      .partial()
      .strict(),
  })
  .partial();

export type PackFile = z.infer<typeof packFileSchema>;
