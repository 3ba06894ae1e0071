import { beginCampaign } from "@/lib/server/campaigns/campaigns";
import { requireStarter } from "@/lib/server/campaigns/may-start";
import { json } from "@/lib/server/http/responses";
import { route } from "@/lib/server/http/route";

export const POST = route(async (request) =>
  json({ importId: await beginCampaign(await requireStarter(request)) }, 201),
);
