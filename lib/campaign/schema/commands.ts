import { z } from "zod";
import { MAX_AMOUNT } from "@/lib/dice/notation";
import { facesSchema } from "@/lib/dice/schema";
import { ANCHOR_OUTCOMES } from "@/lib/rules/corruption/anchoring";
import { WHISPER_DICE } from "@/lib/rules/incarnum/dark-whispers";
import { REST_BENEFITS } from "@/lib/rules/incarnum/long-rest";
import { HIT_DICE, LETHAL_EXHAUSTION, MAX_INCARNUM } from "@/lib/rules/incarnum/soul";
import { LIMITS } from "../limits";
import {
  bonus,
  characterSchema,
  correctionSchema,
  favouriteSchema,
  hitPoints,
  newCharacterSchema,
  sheetSchema,
  togglesSchema,
} from "./character";
import { command } from "./command";
import { id, ids, line, name, prose, spellLevel, text, version } from "./fields";
import {
  amountSchema,
  assaultSaveSchema,
  encounterSchema,
  foeInputSchema,
  librarySchema,
  presetSchema,
} from "./library";
import { stageSchema } from "./records";
import { seatCommands } from "./seats";
import { settingsChangeSchema } from "./settings";

const characterId = id;
const characterIds = ids.min(1, "Choose at least one character");
const faces = facesSchema.optional();
const flag = z.boolean().optional();
const hitDie = z.enum(HIT_DICE);
const spell = text(LIMITS.name).optional();

const save = togglesSchema
  .extend({ bonusDice: z.array(hitDie).max(4), saveBonus: bonus, useWhisper: z.boolean() })
  .partial()
  .strict()
  .optional()
  .describe("What is special about this save. Anything left out comes from the character's toggles.");

const amendment = z
  .strictObject({ characterId, characterIds, level: spellLevel, spell, radiant: flag, waived: flag, save })
  .partial();

export const commandSchema = z.discriminatedUnion(
  "type",
  [
    command("addCharacter", { character: newCharacterSchema }),
    command("editCharacter", { characterId, sheet: sheetSchema.strict() }),
    command("correct", { characterId, values: correctionSchema.strict() }),
    command("setAway", { characterId, away: z.boolean() }),
    command("placeCharacter", {
      characterId,
      ...characterSchema.pick({ retired: true, hidden: true, npc: true }).partial().shape,
    }),
    command("setToggles", { characterId, toggles: togglesSchema.partial().strict() }),
    command("pinSpell", { characterId, spell: favouriteSchema, pinned: z.boolean() }),

    command("cast", { characterId, level: spellLevel, spell, fumbled: flag, radiant: flag, waived: flag, save, faces }),
    command("narrativeLoss", { characterIds, amount: amountSchema, reason: line.optional(), private: flag, faces }),
    command("assault", {
      characterIds,
      amount: amountSchema,
      name: line.optional(),
      save: assaultSaveSchema.optional(),
      faces,
    }),
    command("adjustIncarnum", { characterIds, by: z.int().min(-MAX_AMOUNT).max(MAX_AMOUNT), reason: line.optional() }),
    command("vileFoe", {
      foes: z.array(foeInputSchema).min(1).max(LIMITS.foes),
      characterIds: characterIds.optional(),
      reveal: flag,
    }),
    command("revealFoes", {}),
    command("answerSave", { promptId: id, save, faces }),
    command("answerAllSaves", { faces }),
    command("release", { characterId, incarnum: z.int().min(1, "Release needs 1 Incarnum or more").max(MAX_INCARNUM) }),

    command("mightOfTheSoul", { characterId, die: hitDie, faces }),
    command("offerWhisper", { characterId, text: line.optional() }),
    command("acceptWhisper", { promptId: id, die: z.enum(WHISPER_DICE), faces }),
    command("spendWhisper", { characterId, fate: z.enum(["used", "expired"]) }),
    command("tasteOfDarkness", { characterId }),
    command("pushPast", { characterId, toLevel: z.int().min(1).max(LETHAL_EXHAUSTION), faces }),
    command("setExhaustion", { characterIds, level: z.int().min(0).max(LETHAL_EXHAUSTION) }),
    command("damage", { characterId, amount: hitPoints.min(1) }),
    command("heal", { characterId, amount: hitPoints.min(1) }),
    command("setTempHp", { characterId, amount: hitPoints }),

    command("newDay", {}),
    command("startShortRest", {}),
    command("endShortRest", {}),
    command("rollHitDie", { characterId, die: hitDie, faces }),
    command("splitHitDie", { characterId, hp: hitPoints, incarnum: hitPoints }),
    command("longRest", {
      characterIds: characterIds.optional(),
      newDay: flag,
      nights: z.int().min(1).max(LIMITS.nights).optional(),
      withheld: z
        .array(z.strictObject({ characterId, benefits: z.array(z.enum(REST_BENEFITS)).max(3) }))
        .max(LIMITS.characters)
        .optional(),
    }),

    command("markCorruption", { characterId, marks: z.int().min(1).max(100).optional() }),
    command("describeMutation", { characterId, index: z.int().min(0), text: line }),
    command("anchor", {
      characterId,
      outcome: z.enum(ANCHOR_OUTCOMES),
      work: prose.optional(),
      ability: text(LIMITS.name).optional(),
    }),

    command("askDm", {
      characterId,
      asks: z.enum(["whisper", "undo"]),
      text: line.optional(),
      version: version.optional(),
    }),
    command("dismissPrompt", { promptId: id }),
    command("undo", { version }),
    command("amend", { version, changes: amendment, reroll: flag, faces }),

    command("changeSettings", { name: name.optional(), settings: settingsChangeSchema.optional() }),
    command("saveSpells", { spells: librarySchema.shape.spells.min(1) }),
    command("saveEncounter", { encounter: encounterSchema }),
    command("savePreset", { preset: presetSchema }),
    command("removeFromLibrary", { shelf: z.enum(["spells", "encounters", "presets"]), name }),
    command("setNotes", { notes: librarySchema.shape.notes }),
    command("startNight", {}),
    command("endNight", {}),
    command("setStage", stageSchema.omit({ reveals: true }).partial().shape),
    command("reveal", { characterId }),

    ...seatCommands,
  ],
  { error: (issue) => (issue.code === "invalid_union" ? "This is not a known command" : undefined) },
);

export type Command = z.infer<typeof commandSchema>;
export type CommandType = Command["type"];
export type CommandOf<Type extends CommandType> = Extract<Command, { type: Type }>;
