import { z } from "zod";
import { newCharacterSchema } from "@/lib/campaign/schema/character";
import { id, name, text } from "@/lib/campaign/schema/fields";
import { campaignSpellSchema } from "@/lib/campaign/schema/library";
import { settingsChangeSchema } from "@/lib/campaign/schema/settings";
import { entryViewSchema, viewSchema } from "@/lib/campaign/schema/view";

const version = z.int().min(0);

export const failureSchema = z.object({
  error: z.object({ code: z.string(), message: z.string(), details: z.record(z.string(), z.unknown()).optional() }),
});

export const newCampaignSchema = z.strictObject({ name, settings: settingsChangeSchema.optional() });

export const createdSchema = z.object({
  campaignId: z.uuid(),
  token: z.string().describe("A DM seat's token."),
  joinCode: z.string(),
  boardCode: z.string(),
  recoveryCode: z.string(),
});

export const joinSchema = z.strictObject({
  code: text(100).min(1, "Give a code"),
  name: name.optional().describe("Needed for a player's seat."),
  claim: id.optional().describe("An existing character to ask the DM for."),
});

export const joinedSchema = z.object({
  campaignId: z.uuid(),
  token: z.string(),
  role: z.enum(["dm", "player", "spectator"]),
});

export const channelSchema = z.object({
  url: z.string().nullable().describe("The Realtime address, or null for /realtime/v1 on this same origin."),
  key: z.string().describe("The publishable key."),
  topic: z.string().describe("This seat's own topic. Keep it as secret as the token."),
  private: z.boolean().describe("On a public topic, messages carry only a version."),
});

export const snapshotSchema = z.object({ version, view: viewSchema, channel: channelSchema });

export const replySchema = z.object({ version, view: viewSchema, entry: entryViewSchema });

export const logPageSchema = z.object({
  entries: z.array(entryViewSchema),
  next: version.nullable().describe("The `after` of the following page, or null at the end."),
  until: version.describe("The last version that this page covers. Entries this seat may not see are left out."),
  sight: z.string().describe("Opaque. When it changes, entries already read may have become more or less visible."),
});

export const pulseSchema = z.object({
  version,
  online: z.array(id).describe("For the DM: the seats seen in the last minute."),
});

const operationSchema = z.object({
  op: z.enum(["add", "remove", "replace"]),
  path: z.string(),
  value: z.unknown().optional(),
});

/** The payload of the Realtime event "change". With only a version, it means "fetch the campaign again". */
export const changeSchema = z.object({
  version,
  patch: z.array(operationSchema).optional().describe("RFC 6902, from this seat's view at the version before."),
  entry: entryViewSchema.optional(),
});

export const linksReplySchema = z.object({
  origin: z.string().describe("An address at which other devices can reach this server."),
  join: z.string(),
  board: z.string(),
  recovery: z.string(),
  tv: z.object({ code: z.string(), expiresAt: z.iso.datetime() }).nullable(),
  personal: z.array(z.object({ characterId: id, code: z.string() })),
});

export const newTokenSchema = z.strictObject({ name });
export const issuedSchema = z.object({ seatId: id, token: z.string() });

const warnings = z.array(z.string());
export const charactersPreviewSchema = z.object({ characters: z.array(newCharacterSchema), warnings });
export const spellsPreviewSchema = z.object({ spells: z.array(campaignSpellSchema), warnings });

export type Failure = z.infer<typeof failureSchema>["error"];
export type Created = z.infer<typeof createdSchema>;
export type Joined = z.infer<typeof joinedSchema>;
export type Channel = z.infer<typeof channelSchema>;
export type Snapshot = z.infer<typeof snapshotSchema>;
export type Reply = z.infer<typeof replySchema>;
export type LogPage = z.infer<typeof logPageSchema>;
export type Pulse = z.infer<typeof pulseSchema>;
export type Change = z.infer<typeof changeSchema>;
export type LinksReply = z.infer<typeof linksReplySchema>;
export type Issued = z.infer<typeof issuedSchema>;
export type CharactersPreview = z.infer<typeof charactersPreviewSchema>;
export type SpellsPreview = z.infer<typeof spellsPreviewSchema>;

/** Server actions return refusals as values, since a production build hides what is thrown. */
export type Result<Value> = { ok: true; value: Value } | { ok: false; status: number; error: Failure };

/** A browser can hold both seats of one campaign, as when a DM tries the join link. */
export type SeatKind = "dm" | "player";
