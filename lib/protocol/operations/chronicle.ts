import { type Operations, versionParameter } from "@/lib/protocol/operation";
import { chronicleSchema, recapSchema } from "@/lib/protocol/reports";

export const CHRONICLE_OPERATIONS: Operations = {
  "GET /campaigns/{id}/log.csv": { id: "getLogCsv", summary: "The whole log as CSV", audience: "viewer", reply: "csv" },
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
    query: { from: versionParameter.min(1), to: versionParameter },
    reply: recapSchema,
  },
};
