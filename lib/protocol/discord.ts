import { z } from "zod";
import { MAX_RECAP, postsSchema } from "@/lib/campaign/schema/discord";
import { text } from "@/lib/campaign/schema/fields";

export const discordChangeSchema = z.strictObject({
  url: text(500).optional().describe("The webhook's URL. Leave it out to change only `posts`."),
  posts: postsSchema.default("moments"),
});

export const discordRecapSchema = z.strictObject({ text: text(MAX_RECAP).min(1, "Give the recap's text") });

export const discordStatusSchema = z.object({
  posts: postsSchema.nullable().describe("Null while no webhook is connected."),
  stopped: z.boolean().describe("Discord said that the last webhook is gone."),
  problem: z.string().nullable().describe("Why the latest post did not get through."),
});

export type DiscordStatus = z.infer<typeof discordStatusSchema>;
