import { z } from "zod";
import { ABILITIES } from "@/lib/rules/fifth-edition";
import { BANDS } from "@/lib/rules/incarnum/bands";
import { amendmentSchema } from "./amendment";
import { characterSchema } from "./character";
import { actorSchema, contextSchema, factSchema } from "./entry";
import { ids, line, version } from "./fields";
import { librarySchema } from "./library";
import { packSchema } from "./pack";
import { foeSchema, otherPromptSchemas, savePromptSchema, stageSchema, tableSchema } from "./records";
import { seatViewSchema } from "./seats";
import { settingsSchema } from "./settings";

/** Worked out for a view, and not stored in this form. */
const derived = {
  status: z.enum(["active", "possessed", "dead", "void"]),
  band: z.enum(BANDS),
  portrait: z.string().nullable().describe("A path that needs no token."),
  owesSave: z.boolean(),
};

export const ownCharacterSchema = characterSchema.extend({
  ...derived,
  mine: z.literal(true),
  heldByAnother: z.boolean().optional().describe("Their own Bless or Bane is on them from another caster too."),
});

export const publicCharacterSchema = characterSchema
  .pick({
    id: true,
    name: true,
    classes: true,
    systems: true,
    npc: true,
    away: true,
    retired: true,
    exhaustion: true,
    hitDice: true,
    hp: true,
    maxHp: true,
    foesMet: true,
    integrity: true,
    void: true,
    mutations: true,
    magic: true,
    maxIncarnum: true,
    maxIntegrity: true,
    concentration: true,
    tags: true,
  })
  .extend({
    ...derived,
    mine: z.literal(false),
    incarnum: z.int().nullable().describe("Null when the campaign shows only bands."),
    tempHp: z.int().nullable(),
  });

const saveViewSchema = savePromptSchema.omit({ threat: true }).extend({
  rule: z.enum(["vileFoe", "assault", "concentration"]),
  ability: z.enum(ABILITIES),
  dc: z.int().nullable().describe("Null until the DM reveals the foe."),
  foe: foeSchema.nullable(),
  name: line.nullable(),
  day: z.int().optional().describe("The day on which a Vile Foe was met."),
  stakes: z
    .object({ loss: z.int(), onSuccess: z.enum(["half", "none"]), damage: z.int() })
    .optional()
    .describe("For the DM alone: what an Assault has already rolled."),
});

export const promptViewSchema = z.discriminatedUnion("kind", [saveViewSchema, ...otherPromptSchemas]);

export const viewSchema = tableSchema.extend({
  role: z.enum(["dm", "player", "spectator"]),
  seat: seatViewSchema.nullable(),
  settings: settingsSchema,
  rules: packSchema.describe("The table's house rules, without their secrets unless this is the DM."),
  staging: stageSchema.shape.staging,
  showRules: stageSchema.shape.showRules,
  characters: z.array(z.discriminatedUnion("mine", [ownCharacterSchema, publicCharacterSchema])),
  prompts: z.array(promptViewSchema),
  spells: librarySchema.shape.spells,
  joinCode: z.string().nullable().describe("Only while the DM shows the join code on the board."),
  reveals: z.int().describe("When this changes, older log entries may have become visible."),
  dm: librarySchema
    .omit({ spells: true })
    .extend({
      seats: z.array(seatViewSchema),
      stage: stageSchema,
      held: ids.describe("Characters whose reveal is being held."),
      joinsOpen: z.boolean(),
    })
    .nullable(),
});

export const eventViewSchema = z.intersection(factSchema, contextSchema);

const playViewSchema = z.object({
  version,
  at: z.iso.datetime(),
  type: z.string(),
  standsAt: version.optional().describe("For an amendment: the version at which it belongs in the story."),
  amendable: amendmentSchema.optional().describe("What this seat may amend, with its present values."),
  /** For the DM alone. */
  actor: actorSchema.optional(),
  undoable: z.boolean().optional(),
});

export const entryViewSchema = playViewSchema.extend({
  events: z.array(eventViewSchema),
  undoes: version.optional(),
  undoneBy: version.optional(),
  withReplay: z.boolean().optional().describe("For an amendment: what followed it was played again."),
  replaces: z
    .array(version)
    .optional()
    .describe("Other entries that this one retells or drops. Each reads as undone, or leaves the replay that held it."),
  replayed: z.array(playViewSchema).optional().describe("The entries that the events marked `of` belong to."),
  key: z.string().optional().describe("For its sender alone: the idempotency key that it was sent under."),
});

export type View = z.infer<typeof viewSchema>;
export type OwnCharacter = z.infer<typeof ownCharacterSchema>;
export type PublicCharacter = z.infer<typeof publicCharacterSchema>;
export type CharacterView = OwnCharacter | PublicCharacter;
export type Status = CharacterView["status"];
export type PromptView = z.infer<typeof promptViewSchema>;
export type PromptViewOf<Kind extends PromptView["kind"]> = Extract<PromptView, { kind: Kind }>;
export type SeatView = z.infer<typeof seatViewSchema>;
export type EventView = z.infer<typeof eventViewSchema>;
export type EntryView = z.infer<typeof entryViewSchema>;
export type PlayView = z.infer<typeof playViewSchema>;
