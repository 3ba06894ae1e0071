import { beginCampaign } from "@/lib/server/campaigns/campaigns";
import { json, route } from "@/lib/server/http/http";
import { addressOf } from "@/lib/server/http/origins";

export const POST = route(async (request) => json({ importId: await beginCampaign(addressOf(request.headers)) }, 201));
