import { z } from "zod";
import { id } from "@/lib/campaign/schema/fields";
import { eventViewSchema, ownCharacterSchema, publicCharacterSchema } from "@/lib/campaign/schema/view";
import type { Chronicle } from "@/lib/chronicle/chronicle";
import { ANCHOR_OUTCOMES } from "@/lib/rules/corruption/kinds";
import { BANDS } from "@/lib/rules/incarnum/bands";

// Replies that lib/chronicle types for itself. These describe them to the OpenAPI document.

const version = z.int().min(0);
const band = z.enum(BANDS);

const storySchema = z.object({
  id,
  name: z.string(),
  points: z.array(z.array(z.int()).length(2)).describe("Pairs of version and Incarnum, thinned for a chart."),
  bands: z.object({ first: band, last: band }).nullable().describe("In place of points, where only bands are shown."),
  losses: z.record(z.string(), z.int()).describe("Incarnum lost, by cause."),
  marks: z.int(),
  works: z.array(z.object({ version, outcome: z.enum(ANCHOR_OUTCOMES), text: z.string(), ability: z.string() })),
  turningPoints: z.array(eventViewSchema),
});

export const chronicleSchema = z.object({
  stories: z.array(storySchema),
  nights: z.array(z.object({ number: z.int(), at: z.iso.datetime(), from: version, to: version.nullable() })),
  days: z.array(z.object({ version, day: z.int() })),
});

const forPaper = ownCharacterSchema.pick({ saves: true, tasteUsed: true }).partial().shape;

export const partySheetSchema = z.object({
  version,
  day: z.int(),
  characters: z.array(z.discriminatedUnion("mine", [ownCharacterSchema, publicCharacterSchema.extend(forPaper)])),
  chronicle: chronicleSchema,
});

export type PartySheet = Omit<z.infer<typeof partySheetSchema>, "chronicle"> & { chronicle: Chronicle };

export const recapSchema = z.object({
  title: z.string(),
  text: z.string().describe("The whole recap, with names and words made safe to paste into a chat."),
  beats: z.array(z.string()).describe("Up to five turns of the story, in order, as plain sentences."),
  chart: z.array(z.object({ name: z.string(), max: z.int(), points: storySchema.shape.points })),
});
