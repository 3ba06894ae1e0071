import { z } from "zod";
import { MAX_SIDES } from "@/lib/dice/dice";
import { MAGICS } from "@/lib/rules/corruption/kinds";
import { ABILITIES, FOE_TYPES, HIT_DICE } from "@/lib/rules/fifth-edition";
import { RANGES } from "@/lib/rules/pack/numbers";
import { PACK_LIMITS } from "@/lib/rules/pack/pack";
import { CASTERS } from "../characters/classes";
import { LIMITS, MAX_EXTRA_SLOTS, SLOT_KEYS } from "../limits";
import { id, ids, line, name, spellLevel, text } from "./fields";
import { tagsSchema } from "./tags";

const ability = z.enum(ABILITIES);
const hitDie = z.enum(HIT_DICE);
const score = z.int().min(1).max(50);
const diceCount = z.int().min(0).max(100);
// Stored values may be anything that any table allows. A table's own limits are checked by its commands.
export const incarnumValue = z.int().min(0).max(RANGES.maxIncarnum.max);
export const exhaustionLevel = z.int().min(0).max(RANGES.lethalExhaustion.max);
const dieFace = z.int().min(1).max(RANGES.maxIntegrity.max);
export const portraitHash = z.string().regex(/^[\w-]{16,128}$/, "This is not a portrait's hash");
export const extraSlotCount = z.int().min(0).max(MAX_EXTRA_SLOTS);
export const slotsUsedSchema = z.partialRecord(z.enum(SLOT_KEYS), z.int().min(0).max(9));
const extraSlots = z
  .partialRecord(z.enum(SLOT_KEYS), extraSlotCount)
  .describe("Beyond those of the classes, as from an item.");
export const bonus = z.int().min(-30).max(50);
export const hitPoints = z.int().min(0).max(9999);
export const radiance = z.enum(["always", "conditional", "never"]);
export const systems = z
  .array(z.enum(["incarnum", "corruption"]))
  .min(1, "Choose at least one system")
  .max(2);

export const favouriteSchema = z.object({
  name,
  level: spellLevel,
  radiant: radiance.optional().describe("Only for a spell that neither the SRD nor the campaign's list knows."),
  concentration: z.boolean().optional().describe("Likewise."),
});

export const togglesSchema = z.object({
  advantage: z.boolean(),
  disadvantage: z.boolean(),
  bless: z.boolean(),
  bane: z.boolean(),
  flat: bonus,
});

export const characterSchema = z.object({
  id,
  order: z.number(),
  name,
  classes: z
    .array(
      z.object({
        name,
        level: z.int().min(1).max(40),
        caster: z.enum(CASTERS).optional().describe("For a subclass or a homebrew class with its own spell slots."),
      }),
    )
    .max(20),
  /** Which of the campaign's systems this character plays. */
  systems,
  npc: z.boolean(),
  hidden: z.boolean(),
  away: z.boolean(),
  retired: z.boolean(),
  favourites: z.array(favouriteSchema).max(LIMITS.favourites),
  /** The caster's last answer for each conditionally radiant spell. */
  radiantAnswers: z.array(z.object({ spell: text(LIMITS.line), radiant: z.boolean() })).max(LIMITS.favourites),
  /** Likewise, whether a spell that no list knows takes concentration. */
  concentrationAnswers: z.array(z.object({ spell: name, concentration: z.boolean() })).max(LIMITS.favourites),
  portrait: portraitHash.nullable(),

  incarnum: incarnumValue,
  /** Worked out from the table's rules and the sheet, and kept in step by conform.ts. So is maxIntegrity. */
  maxIncarnum: incarnumValue.min(1),
  possessed: z.boolean(),
  dead: z.boolean(),
  exhaustion: exhaustionLevel,
  abilities: z.record(ability, score),
  saves: z.record(ability, bonus),
  hitDice: z.partialRecord(hitDie, z.object({ max: diceCount, left: diceCount })),
  maxHp: hitPoints.min(1).nullable(),
  hp: hitPoints.nullable(),
  tempHp: hitPoints,
  tasteUsed: z.boolean(),
  whisperBonus: z.int().min(1).max(MAX_SIDES).nullable(),
  foesMet: z.array(z.enum(FOE_TYPES)).max(FOE_TYPES.length),
  toggles: togglesSchema,
  concentration: name.nullable().describe("The spell being concentrated on."),
  concentratingOn: ids.describe("Whom that spell holds under Bless or Bane."),
  slotsUsed: slotsUsedSchema,
  extraSlots: extraSlots.default({}),
  restDone: z.boolean().describe("Has finished with this short rest."),

  maxIntegrity: dieFace,
  integrity: dieFace,
  void: dieFace,
  mutations: z.array(z.object({ atVoid: dieFace, text: line })).max(1000),
  magic: z.enum(MAGICS),
  mayAnchor: z.boolean(),
  spareAnchors: z.int().min(0).max(LIMITS.nights).describe("Acts of Anchoring beyond the first, after several nights."),

  tags: tagsSchema,
  bears: z.array(name).max(PACK_LIMITS.triggers).describe("The triggers given to this character."),
  triggerUses: z.array(z.object({ name, used: z.int().min(1) })).max(PACK_LIMITS.triggers),
});

/** What a player may edit on their own sheet. */
export const sheetSchema = characterSchema
  .pick({ name: true, classes: true, systems: true, magic: true, maxHp: true, favourites: true })
  .extend({
    abilities: z.partialRecord(ability, score),
    saves: z.partialRecord(ability, bonus),
    hitDice: z.partialRecord(hitDie, diceCount),
    extraSlots,
  })
  .partial();

export const newCharacterSchema = sheetSchema.extend({
  name,
  hitDiceSpent: z.partialRecord(hitDie, diceCount).optional(),
  ...characterSchema
    .pick({
      incarnum: true,
      exhaustion: true,
      hp: true,
      tempHp: true,
      slotsUsed: true,
      integrity: true,
      void: true,
      npc: true,
      hidden: true,
    })
    .partial().shape,
});

/** What only the DM may set directly. */
export const correctionSchema = characterSchema
  .pick({
    incarnum: true,
    exhaustion: true,
    dead: true,
    hp: true,
    tempHp: true,
    tasteUsed: true,
    foesMet: true,
    integrity: true,
    void: true,
    mayAnchor: true,
  })
  .extend({
    mutations: characterSchema.shape.mutations.max(LIMITS.mutations + RANGES.maxIntegrity.max),
    hitDiceLeft: z.partialRecord(hitDie, diceCount),
  })
  .partial();

export type Character = z.infer<typeof characterSchema>;
export type Favourite = z.infer<typeof favouriteSchema>;
export type Sheet = z.infer<typeof sheetSchema>;
export type NewCharacter = z.infer<typeof newCharacterSchema>;
export type Correction = z.infer<typeof correctionSchema>;
export type System = Character["systems"][number];
