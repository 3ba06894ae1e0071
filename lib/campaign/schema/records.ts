import { z } from "zod";
import { rolledAmountSchema } from "@/lib/dice/schema";
import { FOE_TYPES } from "@/lib/rules/incarnum/soul";
import { CHALLENGE_RATINGS } from "@/lib/rules/incarnum/vile-foe";
import { LIMITS } from "../limits";
import { characterSchema } from "./character";
import { id, line, name, text, version } from "./fields";
import { assaultSaveSchema, librarySchema } from "./library";
import { linksSchema, seatSchema } from "./seats";
import { settingsSchema } from "./settings";

export const foeSchema = z.object({
  name: text(LIMITS.name),
  type: z.enum(FOE_TYPES),
  cr: z.literal(CHALLENGE_RATINGS),
});

export const tableSchema = z.object({
  name,
  day: z.int().min(1),
  shortRest: z.boolean(),
  foesToday: z.array(foeSchema.extend({ revealed: z.boolean() })).max(LIMITS.foes),
  /** The latest game night, as ledger versions. It only bounds the recap. */
  night: z.object({ number: z.int().min(1), from: version, to: version.nullable() }).nullable(),
});

export const stageSchema = z.object({
  frozen: z.boolean(),
  holdReveals: z.boolean(),
  showJoin: z.boolean(),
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
});

const prompt = { id, characterId: id, order: z.number() };

export const threatSchema = z.discriminatedUnion("rule", [
  z.object({ rule: z.literal("vileFoe"), foe: foeSchema, day: z.int() }),
  z.object({ rule: z.literal("assault"), name: line, save: assaultSaveSchema, rolled: rolledAmountSchema }),
]);

export const asksSchema = z.enum(["whisper", "undo", "death"]);

export const otherPromptSchemas = [
  z.object({ ...prompt, kind: z.literal("whisper"), text: line }),
  z.object({ ...prompt, kind: z.literal("split"), total: z.int().min(0) }),
  z.object({ ...prompt, kind: z.literal("taste") }),
  z.object({ ...prompt, kind: z.literal("request"), asks: asksSchema, text: line, version: version.nullable() }),
] as const;

export const savePromptSchema = z.object({ ...prompt, kind: z.literal("save"), threat: threatSchema });
export const promptSchema = z.discriminatedUnion("kind", [savePromptSchema, ...otherPromptSchemas]);

export const RECORD_SCHEMAS = {
  table: tableSchema,
  settings: settingsSchema,
  library: librarySchema,
  stage: stageSchema,
  links: linksSchema,
  characters: characterSchema,
  prompts: promptSchema,
  veils: veilSchema,
  seats: seatSchema,
};

export type MetFoe = z.infer<typeof foeSchema>;
export type Table = z.infer<typeof tableSchema>;
export type Stage = z.infer<typeof stageSchema>;
export type Veil = z.infer<typeof veilSchema>;
export type Prompt = z.infer<typeof promptSchema>;
export type SavePrompt = z.infer<typeof savePromptSchema>;
