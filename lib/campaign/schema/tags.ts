import { z } from "zod";
import { MAX_COUNT, MAX_TAGS, MOMENTS } from "@/lib/rules/pack/tag";
import { line } from "./fields";

export const tagCount = z.int().min(0).max(MAX_COUNT);

/** On a character or on the whole table. */
export const tagsSchema = z
  .array(
    z.object({
      text: line,
      secret: z.boolean().optional(),
      count: tagCount.optional().describe("Always in a view. Where it is stored, 1 is left out."),
      until: z.enum(MOMENTS).optional().describe("For a row of a table. The pack says when its own tags end."),
    }),
  )
  .max(MAX_TAGS);
