import { z } from "zod";
import { facesSchema, rolledAmountSchema } from "@/lib/dice/schema";
import { FOE_TYPES } from "@/lib/rules/fifth-edition";
import { CHALLENGE_RATINGS } from "@/lib/rules/incarnum/vile-foe";
import { LIMITS } from "../limits";
import { amendmentSchema } from "./amendment";
import { characterSchema } from "./character";
import { id, ids, line, name, text, version } from "./fields";
import { assaultSaveSchema, librarySchema } from "./library";
import { packSchema } from "./pack";
import { linksSchema, seatSchema } from "./seats";
import { settingsSchema } from "./settings";
import { tagsSchema } from "./tags";

export const foeSchema = z.object({
  name: text(LIMITS.name),
  type: z.enum(FOE_TYPES),
  cr: z.literal(CHALLENGE_RATINGS),
});

export const tableSchema = z.object({
  name,
  day: z.int().min(1),
  shortRest: z.boolean(),
  foesToday: z.array(foeSchema.extend({ revealed: z.boolean(), defeated: z.boolean().optional() })).max(LIMITS.foes),
  /** The latest game night, as ledger versions. It only bounds the recap. */
  night: z.object({ number: z.int().min(1), from: version, to: version.nullable() }).nullable(),
  tags: tagsSchema.describe("The tags on the whole table."),
});

export const stageSchema = z.object({
  frozen: z.boolean(),
  holdReveals: z.boolean(),
  showJoin: z.boolean(),
  showRules: z.boolean().optional().describe("The board shows the rules in brief, in place of the party."),
  staging: z.enum(["full", "brief", "off"]).describe("How much of each roll the board acts out."),
  /** Counts lifted veils, so that screens know to read the log again. */
  reveals: z.int().min(0),
});

/** While a character is veiled, everyone but the DM and the owner sees them as they were. */
export const veilSchema = z.object({
  id,
  since: version,
  shown: characterSchema.nullable(),
  /** A held reveal outlasts a thaw of the board. */
  held: z.boolean(),
  /** For each Possession or Mutation that it hides, the version of its play. A hold ends when none is left. */
  falls: z.array(z.int().min(0)),
  /** The open saves that a group was asked for while it held. Their answers wait for the Reveal too. */
  saves: z.array(id).optional(),
  /** For an undo: the latest plays that moved a held card, by their replay order, and the card before each. */
  moves: z.array(z.object({ play: version, from: characterSchema })).optional(),
  /** The held card as such plays have moved it under Freeze. */
  atThaw: characterSchema.optional(),
  /** If the board froze while it held: what a Reveal leaves veiled. */
  atFreeze: z.object({ since: version, shown: characterSchema.nullable() }).optional(),
  /** The latest Reveal under Freeze. The falls before it are public. */
  revealed: version.optional(),
  /** The latest entry that the table would have read, but for this veil. */
  withheld: version.nullable(),
});

/** A stretch of the log in which a character was veiled, and part of which the table must never read. */
export const unseenSchema = z.object({
  id: z.string().max(100),
  characterId: id,
  from: version,
  to: version,
  /** All of it, for one who was hidden before the veil lifted. Otherwise, from format 2, what was undone in it. */
  whole: z.boolean(),
});

const prompt = { id, characterId: id, order: z.number() };

const threatSchema = z.discriminatedUnion("rule", [
  z.object({ rule: z.literal("vileFoe"), foe: foeSchema, day: z.int() }),
  z.object({
    rule: z.literal("assault"),
    name: line,
    save: assaultSaveSchema,
    rolled: rolledAmountSchema,
    /** Hit points that wait for the save, since it may spare them. */
    damage: rolledAmountSchema.optional(),
  }),
  z.object({ rule: z.literal("concentration"), spell: name, dc: z.int() }),
]);

export const asksSchema = z.enum(["whisper", "undo", "death", "amend"]);

export const otherPromptSchemas = [
  z.object({ ...prompt, kind: z.literal("whisper"), text: line }),
  z.object({ ...prompt, kind: z.literal("split"), total: z.int().min(0) }),
  z.object({
    ...prompt,
    kind: z.literal("taste"),
    /** The concentration that this drop ended. Staying at 1 HP leaves it to a save. */
    broke: z.object({ spell: name, targetIds: ids, dc: z.int() }).optional(),
  }),
  z.object({ ...prompt, kind: z.literal("urge"), text: line }),
  z.object({
    ...prompt,
    kind: z.literal("request"),
    asks: asksSchema,
    text: line,
    version: version.nullable(),
    amendment: z
      .object({ changes: amendmentSchema, reroll: z.boolean().optional(), faces: facesSchema.optional() })
      .optional(),
  }),
] as const;

export const savePromptSchema = z.object({ ...prompt, kind: z.literal("save"), threat: threatSchema });
export const promptSchema = z.discriminatedUnion("kind", [savePromptSchema, ...otherPromptSchemas]);

export const RECORD_SCHEMAS = {
  table: tableSchema,
  settings: settingsSchema,
  rules: packSchema,
  library: librarySchema,
  stage: stageSchema,
  links: linksSchema,
  characters: characterSchema,
  prompts: promptSchema,
  veils: veilSchema,
  unseen: unseenSchema,
  seats: seatSchema,
};

export type MetFoe = z.infer<typeof foeSchema>;
export type Table = z.infer<typeof tableSchema>;
export type Stage = z.infer<typeof stageSchema>;
export type Veil = z.infer<typeof veilSchema>;
export type Prompt = z.infer<typeof promptSchema>;
export type SavePrompt = z.infer<typeof savePromptSchema>;
export type Unseen = z.infer<typeof unseenSchema>;
