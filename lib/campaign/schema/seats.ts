import { z } from "zod";
import { command } from "./command";
import { discordFact, hookSchema } from "./discord";
import { id, ids, name } from "./fields";

const time = z.iso.datetime();

/** A second token for a seat, held by a Foundry browser. It has its own topic, so that revoking it is final. */
const pairingSchema = z.object({
  id,
  tokenHash: z.string(),
  topic: z.string(),
  device: name.optional(),
  at: time,
  /** The character that it was paired for, and follows to another device. */
  characterId: id.optional(),
  /** It followed these characters to a seat that had others, and plays none of those. */
  only: ids.optional(),
});

/** The last thing that happened to a seat without its own doing, for its screen to say. */
const seatNewsSchema = z.object({
  version: z.int(),
  kind: z
    .enum(["denied", "lost", "leftBehind"])
    .describe("A claim was denied, characters moved to another device, or some stayed on the old device."),
  characters: z.array(z.object({ id, name })),
});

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
  /** It came through closed joins to ask for a character, so it may not bring a new one. */
  claimsOnly: z.boolean().optional(),
  /** Nobody gave this seat a name, so it goes by its characters'. */
  unnamed: z.boolean().optional(),
  /** The kind of device and browser, such as "iPhone, Safari". */
  device: name.optional(),
  joinedAt: time.optional(),
  /** A hash of the request that made the seat, so that a repeat finds it. */
  joinHash: z.string().optional(),
  news: seatNewsSchema.optional(),
  pairings: z.array(pairingSchema).optional(),
});

export const linksSchema = z.object({
  join: z.string(),
  board: z.string(),
  boardTopic: z.string(),
  recovery: z.string(),
  tv: z.object({ code: z.string(), expiresAt: time }).nullable(),
  personal: z.array(z.object({ characterId: id, code: z.string() })),
  /** The latest personal links to be used. Each still answers a repeat of the join that used it. */
  spent: z.array(z.object({ code: z.string(), characterId: id, seatId: id })).optional(),
  joinsOpen: z.boolean(),
  /** Until then the join link takes claims, even while joins are closed. */
  claimsUntil: time.nullish(),
  pairingCodes: z
    .array(z.object({ code: z.string(), seatId: id, characterId: id.optional(), expiresAt: time }))
    .optional(),
  discord: hookSchema.nullish(),
  /** Discord said that the last webhook is gone, and the DM has not yet dealt with it. */
  discordStopped: z.boolean().optional(),
  /** The latest tokens that stopped working, so that their devices can be told why. */
  signedOut: z
    .array(z.object({ tokenHash: z.string(), why: z.enum(["removed", "denied", "moved", "displaced", "closed"]) }))
    .optional(),
});

export const seatViewSchema = seatSchema
  .pick({
    id: true,
    role: true,
    name: true,
    bot: true,
    characterIds: true,
    claim: true,
    claimsOnly: true,
    device: true,
    joinedAt: true,
    news: true,
  })
  .extend({
    claimName: name.optional(),
    pairings: z.array(pairingSchema.pick({ id: true, device: true, at: true })).optional(),
  });

export const seatCommands = [
  command("claimCharacter", { characterId: id.nullable() }),
  command("answerClaims", {
    seatIds: ids.min(1),
    approve: z.boolean(),
    withOthers: z.boolean().optional().describe("Approving also moves the other characters of the old device."),
    signOut: z.boolean().optional().describe("Denying also removes a seat that plays nobody, unless this is false."),
  }),
  command("removeSeat", {
    seatId: id,
    replaceRecovery: z
      .boolean()
      .optional()
      .describe("Also replaces the recovery link. On for a DM's device, unless this is false."),
    replaceJoin: z.boolean().optional().describe("Also replaces the join link, as replaceLink does."),
  }),
  command("setJoins", {
    open: z.boolean().describe("Going from open to closed signs out players' seats that have no character."),
    regather: z.boolean().optional().describe("Closed joins still take claims for the next 15 minutes."),
  }),
  command("replaceLink", {
    link: z
      .enum(["join", "board", "recovery", "tv", "personal"])
      .describe("A new join link signs out players' seats that have no character. A personal link works once."),
    characterId: id.optional(),
  }),
] as const;

export const seatFacts = [
  z.object({
    type: z.literal("seat"),
    did: z.enum([
      "joined",
      "recovered",
      "issued",
      "claimed",
      "withdrew",
      "approved",
      "denied",
      "removed",
      "signedOut",
      "kept",
      "offeredPairing",
      "paired",
      "unpaired",
    ]),
    name,
  }),
  z.object({ type: z.literal("joins"), open: z.boolean(), claimsUntil: time.optional() }),
  z.object({ type: z.literal("link"), link: z.string() }),
  discordFact,
] as const;

export type Seat = z.infer<typeof seatSchema>;
export type Pairing = z.infer<typeof pairingSchema>;
export type SeatNews = z.infer<typeof seatNewsSchema>;
export type Links = z.infer<typeof linksSchema>;
export type SignOutCause = NonNullable<Links["signedOut"]>[number]["why"];
export type SeatFact = z.infer<(typeof seatFacts)[number]>;
