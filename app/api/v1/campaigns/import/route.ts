import { BODY_LIMITS } from "@/lib/protocol/limits";
import { json, readJson, route } from "@/lib/server/http/http";
import { addressOf } from "@/lib/server/http/origins";
import { spend } from "@/lib/server/http/rate-limits";
import { importCampaign } from "@/lib/server/transfer/import";

export const maxDuration = 300;

export const POST = route(async (request) => {
  const address = addressOf(request.headers);
  await spend("file", address);
  return json(await importCampaign(await readJson(request, BODY_LIMITS.wholeImport), address), 201);
});
