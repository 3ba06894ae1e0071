import { createCampaign } from "@/lib/server/campaigns/campaigns";
import { json, readJson, route } from "@/lib/server/http/http";
import { addressOf } from "@/lib/server/http/origins";

export const POST = route(async (request) =>
  json(await createCampaign(await readJson(request), addressOf(request.headers)), 201),
);
