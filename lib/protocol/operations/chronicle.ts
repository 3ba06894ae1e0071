import { z } from "zod";
import { type Operations, versionParameter } from "@/lib/protocol/operation";
import { playtestSchema } from "@/lib/protocol/playtest";
import { chronicleSchema, partySheetSchema, recapSchema } from "@/lib/protocol/reports";

export const CHRONICLE_OPERATIONS: Operations = {
  "GET /campaigns/{id}/log.csv": { id: "getLogCsv", summary: "The whole log as CSV", audience: "viewer", reply: "csv" },
  "GET /campaigns/{id}/chronicle": {
    id: "getChronicle",
    summary: "Each character's story in figures",
    audience: "viewer",
    reply: chronicleSchema,
  },
  "GET /campaigns/{id}/party-sheet": {
    id: "getPartySheet",
    summary: "The party and its story with no secrets, for printing",
    audience: "viewer",
    query: { hidden: z.int().min(0).max(1).describe("1 adds the hidden characters that this token runs.") },
    reply: partySheetSchema,
  },
  "GET /campaigns/{id}/playtest": {
    id: "getPlaytest",
    summary: "What each set of rules did in play, with no name and no secret",
    audience: "dm",
    query: {
      named: z.int().min(0).max(1).describe("1 adds the characters' ids and habits, and each period's rules."),
      secrets: z.int().min(0).max(1).describe("1 counts all that the DM knows, and not only what the board may."),
    },
    reply: playtestSchema,
  },
  "GET /campaigns/{id}/recap": {
    id: "getRecap",
    summary: "A recap with no secrets, of the latest game night or of the versions given",
    audience: "viewer",
    query: { from: versionParameter.min(1), to: versionParameter },
    reply: recapSchema,
  },
};
