import { listCampaigns } from "@/lib/server/campaigns/campaigns";
import { json } from "@/lib/server/http/responses";
import { bearerToken, route } from "@/lib/server/http/route";
import { requireHostKey } from "@/lib/server/seats/admin";

export const GET = route(async (request) => {
  requireHostKey(bearerToken(request));
  return json({ campaigns: await listCampaigns({}) });
});
