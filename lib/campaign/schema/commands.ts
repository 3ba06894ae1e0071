import { z } from "zod";
import { MAX_AMOUNT } from "@/lib/dice/dice";
import { facesSchema } from "@/lib/dice/schema";
import { ANCHOR_OUTCOMES } from "@/lib/rules/corruption/kinds";
import { HIT_DICE } from "@/lib/rules/fifth-edition";
import { REST_BENEFITS } from "@/lib/rules/incarnum/long-rest";
import { PACK_LIMITS } from "@/lib/rules/pack/pack";
import { MAX_COUNT } from "@/lib/rules/pack/tag";
import { LIMITS } from "../limits";
import { amendmentSchema, forSomeSaves, saveOptionsSchema, someSavesSchema } from "./amendment";
import {
  characterSchema,
  correctionSchema,
  exhaustionLevel,
  favouriteSchema,
  hitPoints,
  incarnumValue,
  newCharacterSchema,
  portraitHash,
  radiance,
  sheetSchema,
  slotsUsedSchema,
  togglesSchema,
} from "./character";
import { command } from "./command";
import { id, ids, line, name, prose, spellLevel, text, version } from "./fields";
import {
  amountSchema,
  assaultSaveSchema,
  creatureSchema,
  encounterSchema,
  foeInputSchema,
  librarySchema,
  presetSchema,
  SHELVES,
  sceneSchema,
} from "./library";
import { houseDie, packFileSchema, tagText } from "./pack";
import { foeSchema, stageSchema } from "./records";
import { seatCommands } from "./seats";
import { settingsChangeSchema } from "./settings";
import { tagCount } from "./tags";

const characterId = id;
const characterIds = ids.min(1, "Choose at least one character");
const targets = {
  characterIds: characterIds.optional().describe("Left out, everyone present. A long rest also reaches those away."),
  except: ids.optional().describe("Those whom it passes by."),
};
const faces = facesSchema.optional();
const flag = z.boolean().optional();
const hitDie = z.enum(HIT_DICE);
const spell = text(LIMITS.name).optional();

const save = saveOptionsSchema.optional();
const replay = flag.describe("Lets later entries come out differently, which is otherwise refused. For the DM.");
const replaces = name.optional().describe("The item's old name, when it is being renamed.");
const foes = z.array(foeSchema).min(1).max(LIMITS.foes).optional().describe("Left out, all of today's.");
const edits = z.array(z.strictObject({ characterId, sheet: sheetSchema.strict() })).max(LIMITS.characters);

export const commandSchema = z.discriminatedUnion(
  "type",
  [
    command("addCharacter", { character: newCharacterSchema }),
    command("addCharacters", {
      characters: z.array(newCharacterSchema).max(LIMITS.characters),
      edits: edits.optional(),
    }),
    command("editCharacters", { edits: edits.min(1) }),
    command("setPortrait", { characterId, hash: portraitHash.nullable() }),
    command("editCharacter", { characterId, sheet: sheetSchema.strict() }),
    command("correct", { characterId, values: correctionSchema.strict() }),
    command("setAway", { characterId, away: z.boolean() }),
    command("placeCharacter", {
      characterId,
      ...characterSchema.pick({ retired: true, hidden: true, npc: true }).partial().shape,
    }),
    command("setToggles", { characterId, toggles: togglesSchema.partial().strict() }),
    command("pinSpell", { characterId, spell: favouriteSchema, pinned: z.boolean() }),

    command("cast", {
      characterId,
      level: spellLevel,
      spell,
      fumbled: flag,
      radiant: flag,
      waived: flag,
      holy: flag.describe("The DM's ruling on this spell, which joins the campaign's list."),
      save,
      faces,
      targetIds: ids.optional().describe("Whom Bless or Bane is cast on, where concentration is tracked."),
      tags: z.array(name).max(PACK_LIMITS.tags).optional().describe("The tags chosen for this cast."),
      concentration: flag.describe("The caster's word on a spell that no list knows. It is remembered."),
      facts: z
        .strictObject({ radiant: radiance, school: text(LIMITS.name), concentration: z.boolean() })
        .partial()
        .optional()
        .describe("What another tool knows of a spell that neither the SRD nor the campaign lists."),
      slot: z
        .enum(["spell", "pact", "none"])
        .optional()
        .describe("Where slots are tracked. Left out, a pact slot of that level goes first."),
    }),
    command("endConcentration", { characterId }),
    command("setSlots", { characterId, used: slotsUsedSchema }),
    command("narrativeLoss", { ...targets, amount: amountSchema, reason: line.optional(), private: flag, faces }),
    command("assault", {
      ...targets,
      amount: amountSchema,
      damage: amountSchema.optional().describe("Hit points lost beside the Incarnum. Typed dice for it come last."),
      name: line.optional(),
      save: assaultSaveSchema.optional(),
      faces,
    }),
    command("adjustIncarnum", { ...targets, by: z.int().min(-MAX_AMOUNT).max(MAX_AMOUNT), reason: line.optional() }),
    command("vileFoe", {
      foes: z.array(foeInputSchema).min(1).max(LIMITS.foes),
      ...targets,
      reveal: flag,
    }),
    command("revealFoes", { foes }),
    command("defeatFoes", { foes }),
    command("answerSave", { promptId: id, save, faces }),
    command("answerAllSaves", {
      faces,
      typed: forSomeSaves({ faces: facesSchema }).optional().describe("Dice for some saves. The app rolls the rest."),
      saves: someSavesSchema.optional(),
    }),
    command("release", {
      characterId,
      incarnum: incarnumValue.min(1, "Release needs 1 Incarnum or more"),
      by: text(LIMITS.name).optional(),
      how: line.optional(),
    }),
    command("urge", { characterId, text: line.min(1, "Write the urge") }),

    command("mightOfTheSoul", { characterId, die: hitDie, faces }),
    command("offerWhisper", { characterId, text: line.optional() }),
    command("acceptWhisper", { promptId: id, die: houseDie, faces }),
    command("spendWhisper", { characterId, fate: z.enum(["used", "expired"]) }),
    command("tasteOfDarkness", {
      characterId,
      faces,
      dropped: flag.describe("It answers a drop to 0 HP, and is refused if they have hit points again."),
    }),
    command("pushPast", {
      characterId,
      toLevel: exhaustionLevel.min(1),
      fromLevel: exhaustionLevel.optional().describe("The Exhaustion that the sender saw. It is refused at any other."),
      faces,
    }),
    command("setExhaustion", { ...targets, level: exhaustionLevel }),
    command("addExhaustion", { ...targets, levels: z.int().min(-10).max(10) }),
    command("damage", { characterId, amount: hitPoints.min(1) }),
    command("heal", { characterId, amount: hitPoints.min(1) }),
    command("setTempHp", { characterId, amount: hitPoints }),

    command("newDay", {}),
    command("startShortRest", {}),
    command("endShortRest", {}),
    command("rollHitDie", { characterId, die: hitDie, faces }),
    command("splitHitDie", { characterId, hp: hitPoints, incarnum: hitPoints }),
    command("hitDiceToIncarnum", { characterId }),
    command("finishShortRest", { characterId, done: z.boolean() }),
    command("longRest", {
      ...targets,
      newDay: flag.describe("Left out, the day turns unless `characterIds` leaves out someone who could rest."),
      nights: z.int().min(1).max(LIMITS.nights).optional(),
      hitDiceFirst: z
        .array(z.strictObject({ characterId, die: hitDie }))
        .max(LIMITS.characters)
        .optional(),
      withheld: z
        .array(z.strictObject({ characterId, benefits: z.array(z.enum(REST_BENEFITS)).max(3) }))
        .max(LIMITS.characters)
        .optional(),
    }),

    command("markCorruption", { characterId, marks: z.int().min(1).max(100).optional(), fumbled: flag }),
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
    command("undo", { version, replay }),
    command("amend", {
      version,
      changes: amendmentSchema,
      reroll: flag,
      faces,
      replay,
      orAsk: flag.describe("For a player: if a later entry blocks this, ask the DM for it."),
    }),

    command("setRules", {
      rules: packFileSchema,
      topUp: flag.describe("Whoever's maximum rises gains the difference, unless they are Possessed."),
      renamed: z
        .array(z.strictObject({ from: name, to: name }))
        .max(PACK_LIMITS.triggers)
        .optional()
        .describe("Triggers that keep their bearers under a new name."),
      bearers: z
        .array(z.strictObject({ trigger: name, characterIds: ids }))
        .max(PACK_LIMITS.triggers)
        .optional(),
    }),
    command("setBearers", { trigger: name, characterIds: ids }),
    command("useTrigger", {
      characterId,
      trigger: name,
      allyId: id.optional().describe("For steps aimed at an ally."),
    }),
    command("rollTable", { characterId, table: name, faces }),
    command("setTag", {
      characterId: characterId.optional(),
      characterIds: characterIds.optional(),
      table: flag.describe("It is on the whole table, and not on anyone's card."),
      text: tagText,
      on: flag.describe("False removes it."),
      count: tagCount.optional().describe("Sets its count. Left out, one that is there keeps its own."),
      by: z.int().min(-MAX_COUNT).max(MAX_COUNT).optional().describe("Adds to its count."),
      secret: flag,
    }),

    command("changeSettings", { name: name.optional(), settings: settingsChangeSchema.optional() }),
    command("saveSpells", { spells: librarySchema.shape.spells.min(1), replaces }),
    command("saveCreature", { creature: creatureSchema, replaces }),
    command("saveEncounter", { encounter: encounterSchema, replaces }),
    command("savePreset", { preset: presetSchema, replaces }),
    command("saveScene", { scene: sceneSchema, replaces }),
    command("openScene", { name: name.nullable() }),
    command("removeFromLibrary", { shelf: z.enum(SHELVES), name }),
    command("setNotes", { notes: librarySchema.shape.notes }),
    command("startNight", {}),
    command("endNight", {}),
    command("setStage", stageSchema.omit({ reveals: true }).partial().shape),
    command("narrate", { text: prose.min(1, "Write something"), as: z.literal("previously").optional() }),
    command("readAloud", { characterId, text: prose.min(1, "Write something") }),
    command("reveal", { characterId }),

    ...seatCommands,
  ],
  { error: (issue) => (issue.code === "invalid_union" ? "This is not a known command" : undefined) },
);

export type Command = z.infer<typeof commandSchema>;
export type CommandType = Command["type"];
export type CommandOf<Type extends CommandType> = Extract<Command, { type: Type }>;
