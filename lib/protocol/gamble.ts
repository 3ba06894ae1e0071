import { z } from "zod";
import { commandSchema } from "@/lib/campaign/schema/commands";
import { id, spellLevel } from "@/lib/campaign/schema/fields";

export const gambleRequestSchema = z.getDiscriminatedOption(commandSchema, "cast");

const gambleSchema = z.object({
  spell: z.string().nullable(),
  level: spellLevel,
  needs: z.int().describe("What the d20 must show, before any Bless or Bane."),
  chance: z.number().describe("Of Possession, from 0 to 1."),
});

const gambleSignalSchema = z.object({
  characterId: id,
  version: z
    .int()
    .describe(
      "Of the campaign when the gamble opened. A later entry about the character ends it, as does a version with no entry for the board.",
    ),
  gamble: gambleSchema.nullable().describe("Null when the player has thought better of it."),
});

export type GambleSignal = z.infer<typeof gambleSignalSchema>;
export type Gamble = z.infer<typeof gambleSchema>;
