import { z } from "zod";
import { systems } from "./character";
import { line } from "./fields";

export const settingsSchema = z.object({
  edition: z.enum(["2014", "2024"]),
  longRest: z.enum(["score", "modifier"]),
  shortRestAddsCon: z.boolean(),
  mightSpendsDie: z.boolean(),
  pushDice: z.enum(["sum", "multiply"]),
  systems,
  typedDice: z.boolean(),
  bandsOnly: z.boolean(),
  concentration: z.boolean().describe("Whether concentration is tracked."),
  slots: z.boolean().describe("Whether spell slots are tracked."),
  fumbleNote: line.describe("Tells the players what counts as a Fumble at this table."),
});

export const settingsChangeSchema = settingsSchema.partial().strict();

export type Settings = z.infer<typeof settingsSchema>;
