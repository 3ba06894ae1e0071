import { z } from "zod";
import { ABILITIES, FOE_TYPES } from "@/lib/rules/fifth-edition";
import { MAX_FORMULA_LENGTH } from "@/lib/rules/pack/formula";
import { HOUSE_DICE, type Numbers, RANGES } from "@/lib/rules/pack/numbers";
import {
  AMOUNT_STEPS,
  CHANGEABLE,
  FEATURES,
  OCCASIONS,
  PACK_FORMAT,
  PACK_FORMAT_VERSION,
  PACK_LIMITS,
  type Pack,
  STEP_KINDS,
  type Step,
  WHOMS,
} from "@/lib/rules/pack/pack";
import { MOMENTS } from "@/lib/rules/pack/tag";
import { LIMITS } from "../limits";
import { line, name, prose, spellLevel, text } from "./fields";
import { packLibrarySchema } from "./library";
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
    strainSave: z.boolean().describe("False makes Strain a cost with no save."),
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
    .strictObject({
      ...Object.fromEntries(AMOUNT_STEPS.map((kind) => [kind, formula])),
      tag: tagText,
      untag: tagText,
      count: formula.describe("What `tag` adds, 1 if left out, or what `untag` takes, all if left out."),
      once: z.boolean().describe("`tag` only puts the tag on, and adds nothing to one that is there."),
      table: name,
      save,
      whom: z.enum(WHOMS),
    })
    .partial()
    .refine(
      (given) => STEP_KINDS.filter((kind) => Reflect.get(given, kind) !== undefined).length === 1,
      `A step does one thing: ${STEP_KINDS.join(", ")}`,
    )
    .refine(
      ({ count, tag, untag }) => count === undefined || (tag ?? untag) !== undefined,
      "A count goes with tag or untag",
    )
    .refine(({ once, tag, count }) => !once || (tag && count === undefined), "once goes with a tag that has no count");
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
  if: formula.optional().describe("It fires, or its button is lit, unless this is 0."),
  while: z.literal("possessed").optional().describe("Only for the Possessed, who may then tap it."),
  do: stepsSchema(PACK_LIMITS.depth),
});

const tagRuleSchema = z.strictObject({
  name,
  changes: z
    .partialRecord(z.enum(CHANGEABLE), formula)
    .optional()
    .describe("`value` is what the number would otherwise be."),
  until: z.enum(MOMENTS).optional().describe("Left out, it stays until it is removed."),
  on: z.enum(["table", "character"]).optional().describe("Where the panel offers it. Left out, both."),
  chosen: z.boolean().optional().describe("A caster may choose it for one cast."),
  secret: z.boolean().optional().describe("As for a table. One that an open rule uses is never secret."),
});

const rollTableSchema = z.strictObject({
  name,
  rows: listOf(tagText, PACK_LIMITS.rows, "rows").min(1, "Give at least one row"),
  dice: name.optional().describe('As "2d6", "d4+d8" or "d66", with a row for each result. Left out, one die.'),
  until: z
    .enum([...MOMENTS, "told"])
    .optional()
    .describe('When a rolled row leaves the card. A "told" row is not kept at all.'),
  secret: z
    .boolean()
    .optional()
    .describe("Only the DM sees it. Left out: true if it was secret, or if only secret triggers roll on it."),
});

/** The pack as a campaign keeps it. Its formulas are checked by `checkPack`. */
export const packSchema = z.object({
  name: text(LIMITS.name),
  by: line,
  about: prose.describe("An introduction."),
  clauses: listOf(z.strictObject({ title: name, text: prose }), PACK_LIMITS.clauses, "clauses").describe(
    "Rules in prose.",
  ),
  off: z.array(z.enum(FEATURES)).refine(distinct, "Name each feature once"),
  numbers: numbersSchema,
  tags: listOf(tagRuleSchema, PACK_LIMITS.tags, "tags"),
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
    library: packLibrarySchema.describe("Joins the campaign's own, and replaces namesakes."),
    settings: settingsSchema
      .pick({ edition: true, longRest: true, shortRestAddsCon: true, mightSpendsDie: true, pushDice: true })
      .partial()
      .strict(),
  })
  .partial();

export type PackFile = z.infer<typeof packFileSchema>;
