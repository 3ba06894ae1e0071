import { z } from "zod";
import { id } from "@/lib/campaign/schema/fields";
import { packSchema } from "@/lib/campaign/schema/pack";
import { settingsSchema } from "@/lib/campaign/schema/settings";
import type { Habits } from "@/lib/chronicle/habits";
import type { Tally } from "@/lib/chronicle/playtest";
import { FOE_TYPES } from "@/lib/rules/fifth-edition";
import type { Pack } from "@/lib/rules/pack/pack";

const count = z.int().min(0);
const totals = z.record(z.string(), count).describe("By an event's cause, or by the name of the trigger that did it.");

const tallySchema = z.object({
  days: count.describe("The days on which they could act, with the one under way. Downtime counts as one."),
  casts: count,
  holyCasts: count,
  spells: count.describe("Casts of level 1 or higher."),
  holySpells: count,
  saves: count.describe("Against Strain."),
  savesMade: count,
  savesLikely: z.number().describe("How many of those saves the odds would have made."),
  lost: totals,
  gained: totals,
  possessions: count,
  marks: count,
  mutations: count,
}) satisfies z.ZodType<Tally>;

const periodSchema = z.object({
  days: count.describe("How many times the day turned."),
  characters: z.array(tallySchema).describe("In the party's order."),
  fired: z.record(z.string(), count).describe("How often each trigger fired."),
  tags: z.record(z.string(), count).describe("How often each tag was put on, chosen or changed a number."),
  changes: z.array(z.string()).optional().describe("With `named`: the change of rules that began it, in words."),
  table: z
    .object({ settings: settingsSchema, rules: packSchema })
    .optional()
    .describe("With `named`, for the latest periods: the rules in play."),
});

const habitsSchema = z.object({
  days: count,
  casts: z.array(z.object({ level: count, holy: z.boolean() })),
  shortRests: count,
  hitDice: z.number(),
  foes: z.array(z.object({ type: z.enum(FOE_TYPES), cr: z.number() })),
  assaultLoss: count,
  otherLoss: z.int(),
}) satisfies z.ZodType<Habits>;

export const playtestSchema = z.object({
  periods: z.array(periodSchema).describe("One for each set of rules that was played, and last the present one."),
  party: z
    .array(z.object({ id, habits: habitsSchema.describe("Totals over their latest whole days.") }))
    .optional()
    .describe("With `named`."),
});

export type PeriodReply = Omit<z.infer<typeof periodSchema>, "table"> & {
  table?: { settings: z.infer<typeof settingsSchema>; rules: Pack };
};
export type PlaytestReply = Omit<z.infer<typeof playtestSchema>, "periods"> & { periods: PeriodReply[] };
