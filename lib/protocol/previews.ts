import { z } from "zod";
import { newCharacterSchema } from "@/lib/campaign/schema/character";
import { campaignSpellSchema } from "@/lib/campaign/schema/library";

const warnings = z.array(z.string());

export const charactersPreviewSchema = z.object({ characters: z.array(newCharacterSchema), warnings });

export const spellsPreviewSchema = z.object({ spells: z.array(campaignSpellSchema), warnings });

export type CharactersPreview = z.infer<typeof charactersPreviewSchema>;

export type SpellsPreview = z.infer<typeof spellsPreviewSchema>;
