import { z } from "zod";
import { commandSchema } from "@/lib/campaign/schema/commands";
import { exportFileSchema, exportHeadSchema, importBegunSchema, ledgerPartSchema } from "./export-file";
import { LOG_PAGE, MAX_LOG_PAGE, MAX_VERSION } from "./limits";
import { chronicleSchema, recapSchema, srdListsSchema } from "./reports";
import * as wire from "./wire";

/** anyone: no token. viewer: any token of the campaign. seat: not the board. keyholder: a DM, but not an API token. */
export type Audience = "anyone" | "viewer" | "seat" | "dm" | "keyholder" | "host";

export interface Operation {
  id: string;
  summary: string;
  audience: Audience;
  query?: Record<string, z.ZodType>;
  headers?: Record<string, z.ZodType>;
  body?: z.ZodType | "file";
  status?: 201;
  reply: z.ZodType | "csv";
}

const version = z.int().min(0).max(MAX_VERSION);
const done = z.object({ ok: z.literal(true) });

/** Every route under /api/v1. The OpenAPI document is made from this list, and a test holds it to app/api. */
export const OPERATIONS: Record<string, Operation> = {
  "GET /health": { id: "checkHealth", summary: "Answers once the database does", audience: "anyone", reply: done },
  "GET /openapi.json": { id: "getOpenApi", summary: "This document", audience: "anyone", reply: z.looseObject({}) },
  "GET /srd/{edition}": {
    id: "getSrd",
    summary: "The spells and vile foes of the 2014 or 2024 SRD",
    audience: "anyone",
    reply: srdListsSchema,
  },
  "POST /campaigns": {
    id: "createCampaign",
    summary: "Start a campaign",
    audience: "anyone",
    body: wire.newCampaignSchema,
    status: 201,
    reply: wire.createdSchema,
  },
  "POST /join": {
    id: "join",
    summary: "Turn a join, board, TV, personal or recovery code into a token",
    audience: "anyone",
    body: wire.joinSchema,
    status: 201,
    reply: wire.joinedSchema,
  },
  "GET /campaigns/{id}": {
    id: "getCampaign",
    summary: "The campaign as this seat may see it, and where to listen for changes",
    audience: "viewer",
    reply: wire.snapshotSchema,
  },
  "DELETE /campaigns/{id}": {
    id: "deleteCampaign",
    summary: "Delete the campaign for good",
    audience: "keyholder",
    reply: done,
  },
  "POST /campaigns/{id}/commands": {
    id: "sendCommand",
    summary: "Apply one command",
    audience: "seat",
    headers: { "Idempotency-Key": z.string().max(255).describe("A repeat under this key returns the first entry.") },
    body: commandSchema,
    reply: wire.replySchema,
  },
  "GET /campaigns/{id}/log": {
    id: "getLog",
    summary: "A page of the log, oldest first",
    audience: "viewer",
    query: {
      after: version.default(0),
      limit: z.int().min(1).max(MAX_LOG_PAGE).default(LOG_PAGE).describe("How many versions the page covers."),
    },
    reply: wire.logPageSchema,
  },
  "GET /campaigns/{id}/log.csv": { id: "getLogCsv", summary: "The whole log as CSV", audience: "viewer", reply: "csv" },
  "GET /campaigns/{id}/pulse": {
    id: "getPulse",
    summary: "The current version. Also marks this seat as online",
    audience: "viewer",
    reply: wire.pulseSchema,
  },
  "GET /campaigns/{id}/chronicle": {
    id: "getChronicle",
    summary: "Each character's story in figures",
    audience: "viewer",
    reply: chronicleSchema,
  },
  "GET /campaigns/{id}/recap": {
    id: "getRecap",
    summary: "A recap with no secrets, of the latest game night or of the versions given",
    audience: "viewer",
    query: { from: version.min(1), to: version },
    reply: recapSchema,
  },
  "POST /campaigns/{id}/characters/preview": {
    id: "previewCharacters",
    summary: "Read a character file or a party sheet. Changes nothing",
    audience: "seat",
    body: "file",
    reply: wire.charactersPreviewSchema,
  },
  "POST /campaigns/{id}/spells/preview": {
    id: "previewSpells",
    summary: "Read a spell list. Changes nothing",
    audience: "dm",
    body: "file",
    reply: wire.spellsPreviewSchema,
  },
  "GET /campaigns/{id}/links": {
    id: "getLinks",
    summary: "The campaign's current codes",
    audience: "keyholder",
    reply: wire.linksReplySchema,
  },
  "POST /campaigns/{id}/tokens": {
    id: "issueToken",
    summary: "Issue an API token. The removeSeat command revokes it",
    audience: "keyholder",
    body: wire.newTokenSchema,
    status: 201,
    reply: wire.issuedSchema,
  },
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
    body: exportFileSchema,
    status: 201,
    reply: wire.createdSchema,
  },
  "POST /imports": {
    id: "beginImport",
    summary: "Begin an import in parts",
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
  "POST /imports/{id}/finish": {
    id: "finishImport",
    summary: "Send the rest of the export, which makes the campaign appear",
    audience: "anyone",
    body: exportHeadSchema,
    status: 201,
    reply: wire.createdSchema,
  },
  "GET /admin/campaigns": {
    id: "listCampaigns",
    summary: "Every campaign on this server",
    audience: "host",
    reply: z.object({ campaigns: z.array(z.object({ id: z.uuid(), name: z.string() })) }),
  },
  "POST /admin/campaigns/{id}/recovery": {
    id: "replaceRecovery",
    summary: "Replace a campaign's recovery link",
    audience: "host",
    status: 201,
    reply: z.object({ url: z.url() }),
  },
};
