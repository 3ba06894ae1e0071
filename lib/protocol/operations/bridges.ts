import { z } from "zod";
import { discordChangeSchema, discordRecapSchema, discordStatusSchema } from "@/lib/protocol/discord";
import { done, type Operations } from "@/lib/protocol/operation";

export const BRIDGE_OPERATIONS: Operations = {
  "GET /campaigns/{id}/discord": {
    id: "getDiscord",
    summary: "Whether the campaign posts to Discord. The webhook's URL is never given back",
    audience: "dm",
    reply: discordStatusSchema,
  },
  "PUT /campaigns/{id}/discord": {
    id: "connectDiscord",
    summary: "Post to a Discord webhook from now on, starting with a test post",
    audience: "dm",
    body: discordChangeSchema,
    reply: discordStatusSchema,
  },
  "DELETE /campaigns/{id}/discord": {
    id: "disconnectDiscord",
    summary: "Stop posting, and forget the webhook",
    audience: "dm",
    reply: done,
  },
  "POST /campaigns/{id}/discord/recap": {
    id: "postRecap",
    summary: "Put a recap in line for Discord",
    audience: "dm",
    headers: { "Idempotency-Key": z.string().describe("A repeat under the same key is posted once.") },
    body: discordRecapSchema,
    reply: done,
  },
};
