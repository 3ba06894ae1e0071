import { z } from "zod";
import { rollSchema } from "@/lib/dice/schema";
import { corruptionEventSchemas } from "@/lib/rules/corruption/events";
import { FOE_TYPES } from "@/lib/rules/fifth-edition";
import { houseEventSchemas } from "@/lib/rules/house/events";
import { soulEventSchemas } from "@/lib/rules/incarnum/events";
import { HOLY_REASONS } from "@/lib/rules/incarnum/holy";
import { id, line, name, prose, spellLevel, version } from "./fields";
import { SHELVES } from "./library";
import { asksSchema, foeSchema } from "./records";
import { seatFacts } from "./seats";

const change = z.object({ field: z.string(), from: z.string(), to: z.string() });

/** Facts, never prose: each screen words them for its own reader. */
export const factSchema = z.discriminatedUnion("type", [
  ...soulEventSchemas,
  ...corruptionEventSchemas,
  ...houseEventSchemas,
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
    /** Those chosen for this cast. */
    tags: z.array(name).optional(),
  }),
  z.object({
    type: z.literal("concentration"),
    spell: name,
    did: z.enum(["began", "resumed", "ended", "failed", "replaced", "dropped"]),
  }),
  z.object({ type: z.literal("heldBy"), spell: name, on: z.boolean() }),
  z.object({ type: z.literal("noSlot"), level: spellLevel }),
  z.object({ type: z.literal("restDone"), done: z.boolean() }),
  z.object({ type: z.literal("urged"), text: line }),
  z.object({ type: z.literal("portrait"), removed: z.boolean() }),
  z.object({ type: z.literal("narrated"), text: prose, as: z.literal("previously").optional() }),
  z.object({ type: z.literal("readAloud"), text: prose }),
  z.object({ type: z.literal("foesDefeated"), foes: z.array(foeSchema) }),
  z.object({ type: z.literal("scene"), name: name.nullable() }),
  z.object({ type: z.literal("maximum"), from: z.int(), to: z.int() }),
  z.object({ type: z.literal("bears"), name, on: z.boolean() }),
  z.object({
    type: z.literal("rules"),
    name: z.string(),
    numbers: z.array(change),
    others: z.array(
      z.object({
        kind: z.enum(["trigger", "table", "clause", "tag", "feature"]),
        name,
        did: z.enum(["added", "changed", "removed"]),
      }),
    ),
  }),
  z.object({ type: z.literal("reason"), text: line }),
  z.object({ type: z.literal("foes"), foes: z.array(foeSchema), revealed: z.boolean() }),
  z.object({ type: z.literal("saveOwed") }),
  z.object({
    type: z.literal("alreadyMet"),
    foeType: z.enum(FOE_TYPES),
    loss: z.int().describe("What a failure would have cost, on average if it is rolled."),
    cr: z.number().optional(),
  }),
  z.object({ type: z.literal("whisperOffered"), text: line }),
  z.object({ type: z.literal("asked"), asks: asksSchema, text: line }),
  z.object({
    type: z.literal("dismissed"),
    kind: z.enum(["save", "whisper", "split", "taste", "request", "urge"]),
    /** What a request asked for, if it was the DM who closed it. */
    refused: asksSchema.optional(),
    /** Closed by a change of rules, and not by anyone's choice. */
    lapsed: z.boolean().optional(),
  }),
  z.object({ type: z.literal("shortRest"), open: z.boolean() }),
  z.object({ type: z.literal("longRest"), nights: z.int() }),
  z.object({ type: z.literal("day"), day: z.int() }),
  z.object({ type: z.literal("night"), number: z.int(), open: z.boolean() }),
  z.object({ type: z.literal("settings"), changes: z.array(change) }),
  z.object({ type: z.literal("prepared"), shelf: z.enum([...SHELVES, "notes"]) }),
  z.object({ type: z.literal("staged"), changes: z.array(change) }),
  z.object({ type: z.literal("unveiled") }),
  ...seatFacts,
  z.object({
    type: z.literal("undone"),
    version,
    amended: z.boolean(),
    rerolled: z.boolean(),
    /** For a later entry that depended on the mistake: it was played again, or can no longer happen. */
    since: z.enum(["replayed", "impossible"]).optional(),
  }),
]);

/** The name is kept so that history reads right after a rename. */
const subjectSchema = z.object({ id, name });

/** What every reader of an event is told beside its fact. */
export const contextSchema = z.object({
  who: subjectSchema.optional(),
  trigger: name.optional().describe("The trigger that did this."),
  of: version.optional().describe("In a replay: the first version of the entry that this event retells."),
});

const eventSchema = z.intersection(
  factSchema,
  contextSchema.extend({
    /** Who may know: everyone; everyone unless only bands are shown; the owner and the DM; the DM alone. */
    sight: z.enum(["all", "exact", "owner", "dm"]),
    /** Others see the number move, but not why. For a save, its DC is the DM's secret. */
    masked: z.boolean().optional(),
    /** From a secret trigger: not even the owner learns why. */
    secret: z.boolean().optional(),
    /** Other characters whose veils hide it as well. */
    behind: z.array(id).optional(),
    /** In a replay: the table has read the same line since this version. */
    toldAt: version.optional(),
    /** For a notice about lines that the table never read, or that there never were. It still has the play retold. */
    hiddenFrom: z.enum(["table", "everyone"]).optional(),
  }),
);

export const UNDOABLE_KINDS = ["table", "settings", "rules", "library", "characters", "prompts"] as const;

const place = z.int().min(0);

const listImageSchema = z.object({
  /** Each item that went, with its place in the old list. */
  removed: z.array(z.tuple([place, z.unknown()])),
  /** The places in the new list of the items that came. */
  added: z.array(place),
});

const beforeImageSchema = z.object({
  kind: z.enum(UNDOABLE_KINDS),
  id: z.string(),
  /** The old value of each changed field, or null where the entry created the record. */
  fields: z.record(z.string(), z.unknown()).nullable(),
  /** For a long list, only the items that changed. */
  lists: z.record(z.string(), listImageSchema).optional(),
});

export const actorSchema = z.object({ name, role: z.enum(["dm", "player"]) });

/** One command as it was played. An entry is one play, and a replay also holds the later plays that it retells. */
const playSchema = z.object({
  version,
  at: z.iso.datetime(),
  type: z.string().max(40),
  actor: actorSchema,
  /** Loose, because old entries must stay readable when a command changes. Amending checks it again. */
  command: z.record(z.string(), z.unknown()),
  rolls: z.record(z.string(), rollSchema),
  /** Null for what cannot be undone. */
  before: z.array(beforeImageSchema).nullable(),
  /** What was filled in, and so may differ in a replay: `characterIds`, or choices in `save` that came from toggles. */
  implied: z.array(z.string()).optional(),
  /** For an amendment: the first version of what it amends, which is its moment in the story. */
  originalVersion: version.optional(),
  /** Where its changes come among the others, if not at its own version: an amendment takes the old place. */
  replayOrder: version.optional(),
});

export const entrySchema = playSchema.extend({
  /** Left out by format 1. */
  format: z.int().optional(),
  events: z.array(eventSchema),
  undoes: version.optional(),
  /** Left out by an amendment that comes last in the order, and where format 1 or 2 left the later entries alone. */
  withReplay: z.boolean().optional(),
  /** The other entries that this one stands in for. They read as undone. */
  replaces: z.array(version).optional(),
  /** The plays that this one takes out of earlier replays, whose other plays stay in force. */
  strikes: z.array(z.object({ entry: version, plays: z.array(version) })).optional(),
  replayed: z.array(playSchema).optional(),
});

export type Fact = z.infer<typeof factSchema>;
export type FactOf<Type extends Fact["type"]> = Extract<Fact, { type: Type }>;
export type Subject = z.infer<typeof subjectSchema>;
export type Event = z.infer<typeof eventSchema>;
export type Sight = Event["sight"];
export type BeforeImage = z.infer<typeof beforeImageSchema>;
export type Entry = z.infer<typeof entrySchema>;
export type Play = z.infer<typeof playSchema>;
export type ListImage = z.infer<typeof listImageSchema>;
