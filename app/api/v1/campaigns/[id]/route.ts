import { visit } from "@/lib/server/access";
import { deleteCampaign } from "@/lib/server/campaigns/campaigns";
import { json } from "@/lib/server/http/responses";
import { campaignRoute } from "@/lib/server/http/route";
import { snapshot } from "@/lib/server/reads/reads";

export const GET = campaignRoute(async (caller) => json(snapshot(await visit(caller))));

export const DELETE = campaignRoute(async (caller) => {
  await deleteCampaign(caller);
  return json({ ok: true });
});
