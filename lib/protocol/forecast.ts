import { z } from "zod";
import { id, spellLevel } from "@/lib/campaign/schema/fields";
import { packFileSchema } from "@/lib/campaign/schema/pack";
import { MAX_DAYS } from "./limits";

const MAX_CASTS = 50;
const daysRange = `A forecast covers 1 to ${MAX_DAYS} days`;

export const forecastRequestSchema = z.strictObject({
  characterId: id,
  days: z.int().min(1, daysRange).max(MAX_DAYS, daysRange),
  casts: z
    .array(spellLevel)
    .max(MAX_CASTS, `A day holds at most ${MAX_CASTS} casts`)
    .describe("Each day's spell levels, none Holy."),
  rules: packFileSchema.optional().describe("A pack to try, as if it had been adopted first."),
});

export const forecastReplySchema = z.object({
  days: z.array(
    z.object({
      possessed: z.number().describe("The chance, 0 to 1, of having been Possessed by the end of this day."),
      incarnum: z
        .object({ low: z.int(), likely: z.int(), high: z.int() })
        .describe("The 10th, 50th and 90th percentiles before the long rest."),
    }),
  ),
  margin: z
    .number()
    .describe("0 where the chances are exact. Otherwise they are sampled, and within this 19 times in 20."),
});

export type ForecastRequest = z.infer<typeof forecastRequestSchema>;
export type ForecastReply = z.infer<typeof forecastReplySchema>;
