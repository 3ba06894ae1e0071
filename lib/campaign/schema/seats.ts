import { z } from "zod";
import { command } from "./command";
import { id, ids, name } from "./fields";

export const seatSchema = z.object({
  id,
  order: z.int(),
  role: z.enum(["dm", "player"]),
  name,
  /** An API token plays as the DM, but never manages seats or links: revoking it must be final. */
  bot: z.boolean(),
  tokenHash: z.string(),
  topic: z.string(),
  characterIds: ids,
  /** The character that this seat has asked the DM for. */
  claim: id.nullable(),
});

export const linksSchema = z.object({
  join: z.string(),
  board: z.string(),
  boardTopic: z.string(),
  recovery: z.string(),
  tv: z.object({ code: z.string(), expiresAt: z.iso.datetime() }).nullable(),
  personal: z.array(z.object({ characterId: id, code: z.string() })),
  joinsOpen: z.boolean(),
});

export const seatViewSchema = seatSchema.pick({
  id: true,
  role: true,
  name: true,
  bot: true,
  characterIds: true,
  claim: true,
});

export const seatCommands = [
  command("claimCharacter", { characterId: id.nullable() }),
  command("answerClaims", { seatIds: ids.min(1), approve: z.boolean() }),
  command("removeSeat", { seatId: id }),
  command("setJoins", { open: z.boolean() }),
  command("replaceLink", {
    link: z.enum(["join", "board", "recovery", "tv", "personal"]),
    characterId: id.optional(),
  }),
] as const;

export const seatFacts = [
  z.object({
    type: z.literal("seat"),
    did: z.enum(["joined", "recovered", "issued", "claimed", "withdrew", "approved", "denied", "removed"]),
    name,
  }),
  z.object({ type: z.literal("joins"), open: z.boolean() }),
  z.object({ type: z.literal("link"), link: z.string() }),
] as const;

export type Seat = z.infer<typeof seatSchema>;
export type Links = z.infer<typeof linksSchema>;
export type SeatCommandType = z.infer<(typeof seatCommands)[number]>["type"];
export type SeatFact = z.infer<(typeof seatFacts)[number]>;
