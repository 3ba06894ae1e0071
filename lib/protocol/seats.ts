import { z } from "zod";
import { id, name, text } from "@/lib/campaign/schema/fields";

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

export type Joined = z.infer<typeof joinedSchema>;

export type LinksReply = z.infer<typeof linksReplySchema>;

export type Issued = z.infer<typeof issuedSchema>;
