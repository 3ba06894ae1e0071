import { z } from "zod";
import { commandSchema } from "@/lib/campaign/schema/commands";
import { EPOCH_HEADER } from "@/lib/protocol/events";
import { LOG_PAGE, MAX_LOG_PAGE } from "@/lib/protocol/limits";
import { done, type Operations, passphraseHeader, versionParameter } from "@/lib/protocol/operation";
import {
  createdSchema,
  discardedSchema,
  discardSchema,
  logPageSchema,
  newCampaignSchema,
  pulseSchema,
  replySchema,
  snapshotSchema,
} from "@/lib/protocol/wire";

export const CAMPAIGN_OPERATIONS: Operations = {
  "GET /health": { id: "checkHealth", summary: "Answers once the database does", audience: "anyone", reply: done },
  "GET /openapi.json": { id: "getOpenApi", summary: "This document", audience: "anyone", reply: z.looseObject({}) },
  "POST /campaigns": {
    id: "createCampaign",
    summary: "Start a campaign",
    audience: "anyone",
    headers: passphraseHeader,
    body: newCampaignSchema,
    status: 201,
    reply: createdSchema,
  },
  "GET /campaigns/{id}": {
    id: "getCampaign",
    summary: "The campaign as this seat may see it, and where to listen for changes",
    audience: "viewer",
    reply: snapshotSchema,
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
    headers: {
      "Idempotency-Key": z.string().max(255).describe("A repeat under this key returns the first entry."),
      [EPOCH_HEADER]: z.int().min(0).describe("Refuse the command if a backup was restored since this epoch."),
    },
    body: commandSchema,
    reply: replySchema,
  },
  "POST /campaigns/{id}/discard": {
    id: "discardCommand",
    summary: "Give up a command that got no answer, by its Idempotency-Key",
    audience: "seat",
    body: discardSchema,
    reply: discardedSchema,
  },
  "GET /campaigns/{id}/log": {
    id: "getLog",
    summary: "A page of the log, oldest first",
    audience: "viewer",
    query: {
      after: versionParameter.default(0),
      limit: z.int().min(1).max(MAX_LOG_PAGE).default(LOG_PAGE).describe("How many versions the page covers."),
    },
    reply: logPageSchema,
  },
  "GET /campaigns/{id}/pulse": {
    id: "getPulse",
    summary: "The current version. Also marks this seat as online",
    audience: "viewer",
    reply: pulseSchema,
  },
  "GET /admin/campaigns": {
    id: "listCampaigns",
    summary: "Every campaign on this server",
    audience: "host",
    reply: z.object({ campaigns: z.array(z.object({ id: z.uuid(), name: z.string() })) }),
  },
};
