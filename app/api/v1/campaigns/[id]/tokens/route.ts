import { campaignRoute, json, readJson } from "@/lib/server/http/http";
import { issueToken } from "@/lib/server/seats/seating";

export const POST = campaignRoute(async (caller, request) =>
  json(await issueToken(caller, await readJson(request)), 201),
);
