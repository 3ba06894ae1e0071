import { z } from "zod";
import { text } from "./fields";

export const MAX_RECAP = 12_000;

export const postsSchema = z.enum(["moments", "all"]);

const webhookSchema = z.object({ id: z.string(), token: z.string(), threadId: z.string().optional() });

/** A credential, so it is kept with the links, which no view or export holds. */
export const hookSchema = z.object({
  webhook: webhookSchema,
  posts: postsSchema,
  /** Names this connection, so that a new one starts its posts afresh. */
  key: z.string(),
  /** The version at which it was connected. */
  since: z.int(),
  /** Whether the test post got through then. If not, it is the first in line. */
  greeted: z.boolean(),
  /** When Discord, answering the test post, said that it would take the next. */
  notBefore: z.iso.datetime(),
  /** The address that the DM came by, for a post's link where the server knows no better one. */
  origin: z.string().optional(),
});

export const discordFact = z.object({
  type: z.literal("discord"),
  did: z.enum(["connected", "changed", "disconnected", "stopped", "recap"]),
  text: text(MAX_RECAP).optional(),
});

export type Webhook = z.infer<typeof webhookSchema>;
export type Hook = z.infer<typeof hookSchema>;
export type Posts = z.infer<typeof postsSchema>;
export type DiscordFact = z.infer<typeof discordFact>;
