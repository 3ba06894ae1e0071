import { readJson } from "@/lib/server/http/input";
import { json } from "@/lib/server/http/responses";
import { campaignRoute } from "@/lib/server/http/route";
import { issueToken } from "@/lib/server/seats/seating";

export const POST = campaignRoute(async (caller, request) =>
  json(await issueToken(caller, await readJson(request)), 201),
);
