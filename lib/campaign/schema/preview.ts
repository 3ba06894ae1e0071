import { z } from "zod";
import { ids, version } from "./fields";
import { publishedSchema, risksSchema } from "./risk";
import { ownCharacterSchema, promptViewSchema } from "./view";

const named = z.object({ version, type: z.string() });

export const previewSchema = z.object({
  version: z.int().describe("The campaign's version that this was worked out from."),
  characters: z
    .array(
      z.object({
        before: ownCharacterSchema.nullable(),
        after: ownCharacterSchema.nullable(),
        uncertain: z.boolean().describe("It rests on dice not yet rolled, and `after` takes them as middling."),
      }),
    )
    .describe("Everyone who would change. Null is someone who would come or go."),
  day: z.int(),
  closed: z.array(promptViewSchema).describe("Waiting prompts that would go."),
  opened: z.array(promptViewSchema),
  replayed: z.array(named).describe("Later entries that would be played again."),
  impossible: z.array(named.extend({ why: z.string() })).describe("Later entries that could no longer happen."),
  leftOut: z
    .array(named.extend({ characterIds: ids }))
    .describe("Later entries that named their targets one by one, and those whom they would therefore not reach."),
  restored: version.optional().describe("For the undo of an amendment: the entry that it amended, which comes back."),
  needDice: z.array(named).describe("Later entries that would need a die that they never rolled."),
  risks: risksSchema,
  published: z.array(publishedSchema).describe("Secrets that the table would come to know."),
});

/** All that a player is told. */
export const playerPreviewSchema = previewSchema.pick({ risks: true });

export type Preview = z.infer<typeof previewSchema>;
export type PlayerPreview = z.infer<typeof playerPreviewSchema>;
