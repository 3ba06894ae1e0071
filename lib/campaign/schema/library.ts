import { z } from "zod";
import { ABILITIES } from "@/lib/rules/incarnum/soul";
import { LIMITS } from "../limits";
import { radiance } from "./character";
import { name, spellLevel, text } from "./fields";

export const campaignSpellSchema = z.object({
  name,
  level: spellLevel,
  school: text(LIMITS.name).optional().describe('"Moon" makes it Holy.'),
  radiant: radiance.optional().describe("Left out, the SRD decides."),
  holy: z.boolean().optional().describe("The DM's ruling, which wins over the three tests."),
  marksCorruption: z.boolean().optional(),
});

export const foeInputSchema = z.object({
  name: text(LIMITS.name).optional(),
  type: text(LIMITS.name).min(1).describe('A type line such as "undead" or "Fiend (demon)".'),
  cr: z.union([z.number(), text(12)]).describe('0, "1/8", "1/4", "1/2" or 1 to 30.'),
});

export const amountSchema = z.union([z.number(), text(LIMITS.name)]).describe('A whole number, or dice as "2d6+1".');

export const assaultSaveSchema = z.object({
  ability: z.enum(ABILITIES),
  dc: z.int().min(1).max(40),
  onSuccess: z.enum(["half", "none"]),
});

export const encounterSchema = z.object({ name, foes: z.array(foeInputSchema).min(1).max(LIMITS.foes) });
export const presetSchema = z.object({ name, amount: amountSchema, save: assaultSaveSchema.optional() });

export const librarySchema = z.object({
  spells: z.array(campaignSpellSchema).max(LIMITS.spells),
  encounters: z.array(encounterSchema).max(LIMITS.encounters),
  presets: z.array(presetSchema).max(LIMITS.presets),
  notes: text(LIMITS.notes),
});

export type CampaignSpell = z.infer<typeof campaignSpellSchema>;
export type FoeInput = z.infer<typeof foeInputSchema>;
export type Encounter = z.infer<typeof encounterSchema>;
export type Preset = z.infer<typeof presetSchema>;
export type Library = z.infer<typeof librarySchema>;
