import { z } from "zod";
import { newCharacterSchema } from "@/lib/campaign/schema/character";
import { id, name, text } from "@/lib/campaign/schema/fields";

export const joinSchema = z.strictObject({
  code: text(100).min(1, "Give a code"),
  name: name.optional().describe("Needed for a player's seat."),
  claim: id.optional().describe("An existing character to ask the DM for."),
});

/** What the join pages send. */
export const browserJoinSchema = joinSchema.omit({ name: true }).extend({
  character: newCharacterSchema.optional(),
  /** The player knows that someone in the party has this name. */
  twin: z.boolean().optional(),
  /** Names the form that was filled in. Sent again, it corrects the character that it made. */
  form: z.string().max(100).optional(),
});

export const joinedSchema = z.object({
  campaignId: z.uuid(),
  token: z.string(),
  role: z.enum(["dm", "player", "spectator"]),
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

export const newPairingSchema = z.strictObject({
  characterId: id.optional().describe("Whom the paired browser plays. The DM leaves it out."),
});

export const pairingCodeSchema = z.object({ code: z.string(), expiresAt: z.iso.datetime() });

export const pairedSchema = z.object({
  campaignId: z.uuid(),
  token: z.string().describe("Plays as the seat that made the code. It cannot manage seats or links."),
  role: z.enum(["dm", "player"]),
  pairingId: id,
  characterId: id.nullable(),
  boardCode: z.string().describe("For showing the board beside the game."),
});

export type BrowserJoin = z.input<typeof browserJoinSchema>;
export type Joined = z.infer<typeof joinedSchema>;
export type LinksReply = z.infer<typeof linksReplySchema>;
export type Issued = z.infer<typeof issuedSchema>;
export type PairingCode = z.infer<typeof pairingCodeSchema>;
export type Paired = z.infer<typeof pairedSchema>;
