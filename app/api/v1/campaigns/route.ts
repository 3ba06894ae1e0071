import { createCampaign } from "@/lib/server/campaigns";
import { json, readJson, route } from "@/lib/server/http";
import { addressOf } from "@/lib/server/origins";

export const POST = route(async (request) =>
  json(await createCampaign(await readJson(request), addressOf(request.headers)), 201),
);
