import { z } from "zod";
import { id, name } from "@/lib/campaign/schema/fields";
import { packFileSchema } from "@/lib/campaign/schema/pack";
import { settingsChangeSchema } from "@/lib/campaign/schema/settings";
import { entryViewSchema, viewSchema } from "@/lib/campaign/schema/view";

const version = z.int().min(0);

export const KEY_PATTERN = /^[ -~]{1,255}$/;

/** A version names one history only within its epoch. */
const versionAndEpoch = {
  version,
  epoch: z.int().min(0).optional().describe("Absent for 0. It grows when a backup is restored: start over then."),
};

const restoreSchema = z.object({
  epoch: z.int(),
  backupAt: z.iso.datetime().describe("The time that the campaign went back to."),
  restoredAt: z.iso.datetime(),
  seatsWentBack: z.boolean().describe("Seats removed and links replaced since the backup work again."),
});

/** What tells a screen that it is out of date. */
const freshness = {
  ...versionAndEpoch,
  restore: restoreSchema.optional().describe("The latest restore of this campaign from a backup."),
  release: z.string().describe("Opaque. It changes when the server is upgraded."),
};

export const failureSchema = z.object({
  error: z.object({ code: z.string(), message: z.string(), details: z.record(z.string(), z.unknown()).optional() }),
});

export const newCampaignSchema = z.strictObject({
  name,
  settings: settingsChangeSchema.optional(),
  rules: packFileSchema.optional().describe("A pack of house rules to start with."),
});

export const createdSchema = z.object({
  campaignId: z.uuid(),
  token: z.string().describe("A DM seat's token."),
  joinCode: z.string(),
  boardCode: z.string(),
  recoveryCode: z.string(),
});

const channelSchema = z.object({
  url: z.string().nullable().describe("The Realtime address, or null for /realtime/v1 on this same origin."),
  key: z.string().describe("The publishable key."),
  topic: z.string().describe("This seat's own topic. Keep it as secret as the token."),
  private: z.boolean().describe("On a public topic, messages carry only a version."),
});

export const snapshotSchema = z.object({ ...freshness, view: viewSchema, channel: channelSchema });

export const replySchema = z.object({ ...versionAndEpoch, view: viewSchema, entry: entryViewSchema });

export const discardSchema = z.strictObject({
  key: z.string().regex(KEY_PATTERN, "A key is 1 to 255 printable ASCII characters."),
});

export const discardedSchema = z.object({
  counted: replySchema.optional().describe("The command's reply, if it had applied. Otherwise it never will."),
});

export const logPageSchema = z.object({
  epoch: versionAndEpoch.epoch,
  entries: z.array(entryViewSchema),
  next: version.nullable().describe("The `after` of the following page, or null at the end."),
  until: version.describe("The last version that this page covers. Entries this seat may not see are left out."),
  sight: z.string().describe("Opaque. When it changes, entries already read may have become more or less visible."),
});

export const pulseSchema = z.object({
  ...freshness,
  online: z.array(id).describe("For the DM: the seats seen in the last 200 seconds."),
  backupWarning: z.string().optional().describe("For the DM, while the server is not taking backups."),
});

const operationSchema = z.object({
  op: z.enum(["add", "remove", "replace"]),
  path: z.string(),
  value: z.unknown().optional(),
});

/** The payload of the Realtime event "change". With only a version, it means "fetch the campaign again". */
export const changeSchema = z.object({
  ...versionAndEpoch,
  patch: z.array(operationSchema).optional().describe("RFC 6902, from this seat's view at the version before."),
  entry: entryViewSchema.optional(),
});

export type Restore = z.infer<typeof restoreSchema>;
export type Failure = z.infer<typeof failureSchema>["error"];
export type Created = z.infer<typeof createdSchema>;
export type Channel = z.infer<typeof channelSchema>;
export type Snapshot = z.infer<typeof snapshotSchema>;
export type Reply = z.infer<typeof replySchema>;
export type Discarded = z.infer<typeof discardedSchema>;
export type LogPage = z.infer<typeof logPageSchema>;
export type Pulse = z.infer<typeof pulseSchema>;
export type Change = z.infer<typeof changeSchema>;

/** What a screen holds as it sends a command. The epoch is that of the tap. */
export interface ScreenPosition {
  epoch: number;
  version: number;
  seatId: string;
}

/** The server action answers with a patch where one fits what the screen holds, and otherwise with the whole view. */
export type ActionReply = Reply | (Omit<Reply, "view"> & { patch: NonNullable<Change["patch"]> });

/** Server actions return refusals as values, since a production build hides what is thrown. */
export type Result<Value> = { ok: true; value: Value } | { ok: false; status: number; error: Failure };

/** A browser can hold both seats of one campaign, as when a DM tries the join link. */
export type SeatKind = "dm" | "player";
