import { z } from "zod";
import {
  exportFileSchema,
  exportHeadSchema,
  importBegunSchema,
  ledgerPartSchema,
  olderExportSchema,
  recordsPartSchema,
} from "@/lib/protocol/export-file";
import { done, type Operations, passphraseHeader } from "@/lib/protocol/operation";
import { createdSchema } from "@/lib/protocol/wire";

export const TRANSFER_OPERATIONS: Operations = {
  "GET /campaigns/{id}/export": {
    id: "exportCampaign",
    summary: "The whole campaign with its ledger, and no token or code",
    audience: "dm",
    reply: exportFileSchema,
  },
  "POST /campaigns/import": {
    id: "importCampaign",
    summary: "Make a new campaign from an export",
    audience: "anyone",
    headers: passphraseHeader,
    body: z.union([exportFileSchema, olderExportSchema]),
    status: 201,
    reply: createdSchema,
  },
  "POST /imports": {
    id: "beginImport",
    summary: "Begin an import in parts",
    headers: passphraseHeader,
    audience: "anyone",
    status: 201,
    reply: importBegunSchema,
  },
  "POST /imports/{id}/ledger": {
    id: "sendImportPart",
    summary: "Add ledger entries to an import, in any order",
    audience: "anyone",
    body: ledgerPartSchema,
    reply: done,
  },
  "POST /imports/{id}/records": {
    id: "sendImportRecords",
    summary: "Add some of an export's other lists to an import, where they would not fit its last request",
    audience: "anyone",
    body: recordsPartSchema,
    reply: done,
  },
  "DELETE /imports/{id}": { id: "cancelImport", summary: "Drop an unfinished import", audience: "anyone", reply: done },
  "POST /imports/{id}/finish": {
    id: "finishImport",
    summary: "Send the rest of the export, which makes the campaign appear",
    audience: "anyone",
    body: z.union([exportHeadSchema, olderExportSchema]),
    status: 201,
    reply: createdSchema,
  },
};
