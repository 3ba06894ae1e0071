import { z } from "zod";
import { rollSchema } from "@/lib/dice/schema";
import { corruptionEventSchemas } from "@/lib/rules/corruption/events";
import { soulEventSchemas } from "@/lib/rules/incarnum/events";
import { HOLY_REASONS } from "@/lib/rules/incarnum/holy";
import { FOE_TYPES } from "@/lib/rules/incarnum/soul";
import { id, line, name, spellLevel, version } from "./fields";
import { asksSchema, foeSchema } from "./records";
import { seatFacts } from "./seats";

const change = z.object({ field: z.string(), from: z.string(), to: z.string() });

/** Facts, never prose: each screen words them for its own reader. */
export const factSchema = z.discriminatedUnion("type", [
  ...soulEventSchemas,
  ...corruptionEventSchemas,
  z.object({ type: z.literal("arrived"), incarnum: z.int().nullable() }),
  z.object({ type: z.literal("placed"), as: z.enum(["away", "present", "retired", "returned", "hidden", "shown"]) }),
  z.object({ type: z.literal("edited"), by: z.enum(["sheet", "correction"]), changes: z.array(change) }),
  z.object({ type: z.literal("revived") }),
  z.object({
    type: z.literal("cast"),
    level: spellLevel,
    spell: z.string().nullable(),
    holy: z.enum(HOLY_REASONS).nullable(),
    /** Holy only on the player's word: the DM may want to rule on it. */
    unlisted: z.boolean(),
    waived: z.boolean(),
    withoutMeasure: z.boolean(),
  }),
  z.object({ type: z.literal("reason"), text: line }),
  z.object({ type: z.literal("foes"), foes: z.array(foeSchema), revealed: z.boolean() }),
  z.object({ type: z.literal("saveOwed") }),
  z.object({ type: z.literal("alreadyMet"), foeType: z.enum(FOE_TYPES), loss: z.int() }),
  z.object({ type: z.literal("whisperOffered"), text: line }),
  z.object({ type: z.literal("asked"), asks: asksSchema, text: line }),
  z.object({ type: z.literal("dismissed"), kind: z.enum(["save", "whisper", "split", "taste", "request"]) }),
  z.object({ type: z.literal("mutationDescribed"), index: z.int(), text: line }),
  z.object({ type: z.literal("shortRest"), open: z.boolean() }),
  z.object({ type: z.literal("longRest"), nights: z.int() }),
  z.object({ type: z.literal("day"), day: z.int() }),
  z.object({ type: z.literal("night"), number: z.int(), open: z.boolean() }),
  z.object({ type: z.literal("settings"), changes: z.array(change) }),
  z.object({ type: z.literal("prepared"), shelf: z.enum(["spells", "encounters", "presets", "notes"]) }),
  z.object({ type: z.literal("staged"), changes: z.array(change) }),
  z.object({ type: z.literal("unveiled") }),
  ...seatFacts,
  z.object({ type: z.literal("undone"), version, amended: z.boolean(), rerolled: z.boolean() }),
]);

/** The name is kept so that history reads right after a rename. */
export const subjectSchema = z.object({ id, name });

export const eventSchema = z.intersection(
  factSchema,
  z.object({
    who: subjectSchema.optional(),
    /** Who may know: everyone; everyone unless only bands are shown; the owner and the DM; the DM alone. */
    sight: z.enum(["all", "exact", "owner", "dm"]),
    /** Others see the number move, but not why. For a save, its DC is the DM's secret. */
    masked: z.boolean().optional(),
  }),
);

export const UNDOABLE_KINDS = ["table", "settings", "library", "characters", "prompts"] as const;

export const beforeImageSchema = z.object({
  kind: z.enum(UNDOABLE_KINDS),
  id: z.string(),
  /** The old value of each changed field, or null where the entry created the record. */
  fields: z.record(z.string(), z.unknown()).nullable(),
});

export const actorSchema = z.object({ name, role: z.enum(["dm", "player"]) });

export const entrySchema = z.object({
  version,
  at: z.iso.datetime(),
  type: z.string().max(40),
  actor: actorSchema,
  /** Loose, because old entries must stay readable when a command changes. Amending checks it again. */
  command: z.record(z.string(), z.unknown()),
  events: z.array(eventSchema),
  rolls: z.record(z.string(), rollSchema),
  /** Null for what cannot be undone. */
  before: z.array(beforeImageSchema).nullable(),
  /** What it touched. Two entries that share one of these must be undone in order. */
  footprint: z.array(z.string()),
  undoes: version.optional(),
});

export type Fact = z.infer<typeof factSchema>;
export type FactOf<Type extends Fact["type"]> = Extract<Fact, { type: Type }>;
export type Subject = z.infer<typeof subjectSchema>;
export type Event = z.infer<typeof eventSchema>;
export type Sight = Event["sight"];
export type BeforeImage = z.infer<typeof beforeImageSchema>;
export type Entry = z.infer<typeof entrySchema>;
