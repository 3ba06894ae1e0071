import { z } from "zod";
import { FORMAT } from "@/lib/campaign/formats/upgrade";
import { LIMITS } from "@/lib/campaign/limits";
import { characterSchema } from "@/lib/campaign/schema/character";
import { entrySchema } from "@/lib/campaign/schema/entry";
import { librarySchema } from "@/lib/campaign/schema/library";
import { packSchema } from "@/lib/campaign/schema/pack";
import { promptSchema, stageSchema, tableSchema, unseenSchema, veilSchema } from "@/lib/campaign/schema/records";
import { settingsSchema } from "@/lib/campaign/schema/settings";
import { EXPORT_FORMAT } from "./export-envelope";
import { MAX_LEDGER_ENTRIES } from "./limits";
import { PORTRAIT_LIMITS } from "./portraits";

/** Everything but the ledger. Seats and links stay behind, so the file holds no secret of access. */
export const exportHeadSchema = z.object({
  format: z.literal(EXPORT_FORMAT),
  formatVersion: z.literal(FORMAT),
  version: z.int().min(0).max(MAX_LEDGER_ENTRIES, `An import holds at most ${MAX_LEDGER_ENTRIES} entries`),
  table: tableSchema,
  settings: settingsSchema,
  rules: packSchema,
  library: librarySchema,
  stage: stageSchema,
  characters: z.array(characterSchema).max(LIMITS.characters),
  prompts: z.array(promptSchema).max(LIMITS.characters * LIMITS.promptsEach * 5),
  veils: z.array(veilSchema).max(LIMITS.characters * 10),
  unseen: z.array(unseenSchema).max(MAX_LEDGER_ENTRIES),
});

const portraitSchema = z.object({
  data: z.base64(),
  hash: z.hash("sha256").optional().describe("What characters know it by, if that is not the SHA-256 of `data`."),
});

export const portraitsSchema = z.array(portraitSchema).max(PORTRAIT_LIMITS.perCampaign);

export const ledgerPiecesSchema = z
  .array(z.object({ index: z.int().min(0), text: z.string() }))
  .describe('For entries too long for a request: the text of one `{"ledger": […]}`, cut up and numbered from 0.');

/** Whatever is sent ahead is left out of the last request's lists. */
export const recordsPartSchema = exportHeadSchema
  .pick({ characters: true, prompts: true, veils: true, unseen: true })
  .extend({ portraits: portraitsSchema, ledgerPieces: ledgerPiecesSchema })
  .partial();

export const ledgerPartSchema = z.object({ ledger: z.array(entrySchema) });
export const exportFileSchema = exportHeadSchema.extend({
  portraits: portraitsSchema.optional(),
  ...ledgerPartSchema.shape,
});
/** It is upgraded as it is read, and then held to the schemas above. */
export const olderExportSchema = z.looseObject({
  format: z.literal(EXPORT_FORMAT),
  formatVersion: z
    .int()
    .min(1)
    .max(FORMAT - 1),
});

export const importBegunSchema = z.object({ importId: z.uuid() });

export type ExportHead = z.infer<typeof exportHeadSchema>;
export type ImportBegun = z.infer<typeof importBegunSchema>;
