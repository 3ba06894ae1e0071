import { z } from "zod";
import { id } from "./fields";

const chance = z.number().min(0).max(1);

export const risksSchema = z
  .array(
    z.object({
      characterId: id,
      possession: chance,
      death: chance,
      void: chance,
      partial: z.literal(true).optional().describe("The count was cut short, so the chances may be higher."),
      owedAlready: z.literal(true).optional().describe("It all comes from saves that are owed, command or no command."),
    }),
  )
  .describe("Everyone who could be Possessed, die or join the Void, counting triggers, typed dice and saves owed.");

export const publishedSchema = z.union([
  z
    .object({ kind: z.enum(["character", "held", "frozen"]), characterId: id, name: z.string() })
    .describe("No longer hidden; a held Possession or Mutation revealed; or shown as they are now, after a Freeze."),
  z.object({ kind: z.enum(["table", "trigger", "tag", "foe"]), name: z.string() }),
  z.object({ kind: z.literal("exactNumbers") }).describe("The table showed only bands."),
]);

export type Published = z.infer<typeof publishedSchema>;
export type CharacterRisk = z.infer<typeof risksSchema>[number];
