import { beginCampaign } from "@/lib/server/campaigns";
import { json, route } from "@/lib/server/http";
import { addressOf } from "@/lib/server/origins";

export const POST = route(async (request) => json({ importId: await beginCampaign(addressOf(request.headers)) }, 201));
