import { z } from "zod";
import { characterSchema, favouriteSchema, newCharacterSchema, sheetSchema } from "@/lib/campaign/schema/character";
import { spellLevel } from "@/lib/campaign/schema/fields";
import { campaignSpellSchema } from "@/lib/campaign/schema/library";
import { foeSchema } from "@/lib/campaign/schema/records";

const srdSpellSchema = z.object({
  name: z.string(),
  level: spellLevel,
  school: z.string(),
  concentration: z.boolean(),
  noConcentrationFrom: spellLevel.optional().describe("Cast at this level or higher, it takes no concentration."),
  classes: z.array(z.string()).describe("In lower case."),
});

export const srdListsSchema = z.object({
  spells: z.array(srdSpellSchema),
  foes: z.array(foeSchema),
  otherFoes: z.array(foeSchema).describe("Creatures of the types that only a house rule makes vile."),
});

const warnings = z.array(z.string());

const detailSchema = z.object({
  stated: sheetSchema.describe("Only what the file itself gives, for `editCharacter` on someone who is already here."),
  partial: z
    .object({
      classes: z.array(characterSchema.shape.classes.element.partial({ level: true })).optional(),
      level: z.int().optional().describe("The total over all classes."),
      modifiers: sheetSchema.shape.saves.unwrap(),
    })
    .optional()
    .describe("What the file says too loosely for `stated`: classes without levels, a level alone, modifiers."),
  warningsIfNew: warnings
    .optional()
    .describe(
      "These hold unless the character updates one who is here. `warnings` has them if nobody of yours has that name.",
    ),
  unlevelled: z.array(favouriteSchema.omit({ level: true })).describe("Spells to add once their level is known."),
});

export const charactersPreviewSchema = z.object({
  characters: z.array(newCharacterSchema),
  details: z.array(detailSchema).describe("One for each of `characters`, in the same order."),
  warnings,
});

export const spellsPreviewSchema = z.object({
  spells: z.array(campaignSpellSchema),
  unlevelled: z.array(campaignSpellSchema.omit({ level: true })).describe("Spells to add once their level is known."),
  warnings,
});

export type CharacterDetail = z.infer<typeof detailSchema>;
export type CharactersPreview = z.infer<typeof charactersPreviewSchema>;
export type SpellsPreview = z.infer<typeof spellsPreviewSchema>;
