import { z } from "zod";
import { BANDS } from "@/lib/rules/incarnum/pool";
import { ABILITIES } from "@/lib/rules/incarnum/soul";
import { characterSchema } from "./character";
import { actorSchema, factSchema, subjectSchema } from "./entry";
import { ids, line, version } from "./fields";
import { librarySchema } from "./library";
import { foeSchema, otherPromptSchemas, savePromptSchema, stageSchema, tableSchema } from "./records";
import { seatViewSchema } from "./seats";
import { settingsSchema } from "./settings";

const standing = { status: z.enum(["active", "possessed", "dead", "void"]), band: z.enum(BANDS) };

export const ownCharacterSchema = characterSchema.extend({ ...standing, mine: z.literal(true) });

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
  })
  .extend({
    ...standing,
    mine: z.literal(false),
    incarnum: z.int().nullable().describe("Null when the campaign shows only bands."),
    tempHp: z.int().nullable(),
  });

const saveViewSchema = savePromptSchema.omit({ threat: true }).extend({
  rule: z.enum(["vileFoe", "assault"]),
  ability: z.enum(ABILITIES),
  dc: z.int().nullable().describe("Null until the DM reveals the foe."),
  foe: foeSchema.nullable(),
  name: line.nullable(),
});

export const promptViewSchema = z.discriminatedUnion("kind", [saveViewSchema, ...otherPromptSchemas]);

export const viewSchema = tableSchema.extend({
  role: z.enum(["dm", "player", "spectator"]),
  seat: seatViewSchema.nullable(),
  settings: settingsSchema,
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

export const eventViewSchema = z.intersection(factSchema, z.object({ who: subjectSchema.optional() }));

export const entryViewSchema = z.object({
  version,
  at: z.iso.datetime(),
  type: z.string(),
  events: z.array(eventViewSchema),
  undoes: version.optional(),
  undoneBy: version.optional(),
  /** For the DM alone. */
  actor: actorSchema.optional(),
  undoable: z.boolean().optional(),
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
