import { z } from "zod";
import { FINAL_VOID, MAGICS, MAX_INTEGRITY } from "@/lib/rules/corruption/track";
import { ABILITIES, FOE_TYPES, HIT_DICE, LETHAL_EXHAUSTION, MAX_INCARNUM } from "@/lib/rules/incarnum/soul";
import { LIMITS } from "../limits";
import { id, line, name, spellLevel, text } from "./fields";

const ability = z.enum(ABILITIES);
const hitDie = z.enum(HIT_DICE);
const score = z.int().min(1).max(50);
const diceCount = z.int().min(0).max(100);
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
  order: z.int(),
  name,
  classes: z.array(z.object({ name, level: z.int().min(1).max(40) })).max(20),
  /** Which of the campaign's systems this character plays. */
  systems,
  npc: z.boolean(),
  hidden: z.boolean(),
  away: z.boolean(),
  retired: z.boolean(),
  favourites: z.array(favouriteSchema).max(LIMITS.favourites),
  /** The caster's last answer for each conditionally radiant spell. */
  radiantAnswers: z.array(z.object({ spell: text(LIMITS.line), radiant: z.boolean() })).max(LIMITS.favourites),

  incarnum: z.int().min(0).max(MAX_INCARNUM),
  possessed: z.boolean(),
  dead: z.boolean(),
  exhaustion: z.int().min(0).max(LETHAL_EXHAUSTION),
  abilities: z.record(ability, score),
  saves: z.record(ability, bonus),
  hitDice: z.partialRecord(hitDie, z.object({ max: diceCount, left: diceCount })),
  maxHp: hitPoints.min(1).nullable(),
  hp: hitPoints.nullable(),
  tempHp: hitPoints,
  tasteUsed: z.boolean(),
  whisperBonus: z.int().min(1).max(10).nullable(),
  foesMet: z.array(z.enum(FOE_TYPES)).max(FOE_TYPES.length),
  toggles: togglesSchema,

  integrity: z.int().min(1).max(MAX_INTEGRITY),
  void: z.int().min(1).max(FINAL_VOID),
  mutations: z.array(z.object({ atVoid: z.int().min(1).max(FINAL_VOID), text: line })).max(LIMITS.mutations),
  magic: z.enum(MAGICS),
  mayAnchor: z.boolean(),
});

/** What a player may edit on their own sheet. */
export const sheetSchema = characterSchema
  .pick({ name: true, classes: true, systems: true, magic: true, maxHp: true, favourites: true })
  .extend({
    abilities: z.partialRecord(ability, score),
    saves: z.partialRecord(ability, bonus),
    hitDice: z.partialRecord(hitDie, diceCount),
  })
  .partial();

export const newCharacterSchema = sheetSchema.extend({
  name,
  hitDiceSpent: z.partialRecord(hitDie, diceCount).optional(),
  ...characterSchema
    .pick({ incarnum: true, exhaustion: true, hp: true, integrity: true, void: true, npc: true, hidden: true })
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
    mutations: true,
    mayAnchor: true,
  })
  .extend({ hitDiceLeft: z.partialRecord(hitDie, diceCount) })
  .partial();

export type Character = z.infer<typeof characterSchema>;
export type Favourite = z.infer<typeof favouriteSchema>;
export type Sheet = z.infer<typeof sheetSchema>;
export type NewCharacter = z.infer<typeof newCharacterSchema>;
export type Correction = z.infer<typeof correctionSchema>;
export type System = Character["systems"][number];
