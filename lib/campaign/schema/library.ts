import { z } from "zod";
import { ABILITIES } from "@/lib/rules/fifth-edition";
import { LIMITS, type PACK_SHELVES } from "../limits";
import { radiance } from "./character";
import { line, name, prose, spellLevel, text } from "./fields";
import { tagCount } from "./tags";

export const campaignSpellSchema = z.object({
  name,
  level: spellLevel,
  school: text(LIMITS.name).optional().describe('"Moon" makes it Holy.'),
  radiant: radiance.optional().describe("Left out, the SRD decides."),
  holy: z.boolean().optional().describe("The DM's ruling, which wins over the three tests."),
  marksCorruption: z.boolean().optional(),
  concentration: z.boolean().optional().describe("Left out, the SRD or the caster decides."),
});

export const foeInputSchema = z.object({
  name: text(LIMITS.name).optional(),
  type: text(LIMITS.name).min(1).describe('A type line such as "undead" or "Fiend (demon)".'),
  cr: z.union([z.number(), text(12)]).describe('0, "1/8", "1/4", "1/2" or 1 to 30.'),
});

export const amountSchema = z
  .union([z.number(), text(LIMITS.name)])
  .describe('A whole number, or dice and arithmetic, as "2d6+1" or "max(1, d6-2)".');

export const assaultSaveSchema = z.object({
  ability: z.enum(ABILITIES),
  dc: z.int().min(1).max(40),
  onSuccess: z.enum(["half", "none"]),
  againstDamage: z.boolean().optional().describe("A success spares hit points too, and not only Incarnum."),
});

export const encounterSchema = z.object({ name, foes: z.array(foeInputSchema).min(1).max(LIMITS.foes) });
export const presetSchema = z.object({
  name,
  amount: amountSchema,
  damage: amountSchema.optional(),
  save: assaultSaveSchema.optional(),
});

export const creatureSchema = foeInputSchema.extend({
  name,
  drains: z.array(presetSchema).max(LIMITS.drains).default([]),
});

/** Something prepared, that the DM sets off with a tap. */
const cueSchema = z.discriminatedUnion("kind", [
  encounterSchema.extend({ kind: z.literal("foes") }),
  presetSchema.extend({ kind: z.literal("assault") }),
  z.object({
    kind: z.literal("loss"),
    name,
    amount: amountSchema,
    reason: line.optional(),
    private: z.boolean().optional(),
  }),
  z.object({ kind: z.literal("whisper"), name, text: line }),
  z.object({
    kind: z.literal("tag"),
    name,
    text: line.min(1, "Name the tag"),
    table: z.boolean().optional().describe("It is on the whole table, and not on those whom the DM taps."),
    on: z.boolean().optional().describe("False removes it."),
    count: tagCount.optional(),
    secret: z.boolean().optional(),
  }),
]);

export const sceneSchema = z.object({ name, cues: z.array(cueSchema).max(LIMITS.cues), notes: prose.optional() });

export const SHELVES = ["spells", "creatures", "scenes", "encounters", "presets"] as const;

export const librarySchema = z.object({
  spells: z.array(campaignSpellSchema).max(LIMITS.spells),
  encounters: z.array(encounterSchema).max(LIMITS.encounters),
  presets: z.array(presetSchema).max(LIMITS.presets),
  creatures: z.array(creatureSchema).max(LIMITS.creatures).default([]),
  scenes: z.array(sceneSchema).max(LIMITS.scenes),
  openScene: name.nullable().describe("The scene whose cues are pinned to the panel."),
  notes: text(LIMITS.notes),
});

/** What a pack may carry of a library. */
export const packLibrarySchema = z
  .strictObject({
    spells: librarySchema.shape.spells,
    creatures: librarySchema.shape.creatures.unwrap(),
    scenes: librarySchema.shape.scenes,
  })
  .partial();

export type PackShelf = (typeof PACK_SHELVES)[number];
export type PackLibrary = z.infer<typeof packLibrarySchema>;
export type CampaignSpell = z.infer<typeof campaignSpellSchema>;
export type FoeInput = z.infer<typeof foeInputSchema>;
export type Creature = z.infer<typeof creatureSchema>;
export type Shelf = (typeof SHELVES)[number];
export type Preset = z.infer<typeof presetSchema>;
export type Library = z.infer<typeof librarySchema>;
export type Cue = z.infer<typeof cueSchema>;
export type Scene = z.infer<typeof sceneSchema>;
