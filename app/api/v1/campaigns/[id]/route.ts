import { visit } from "@/lib/server/access";
import { deleteCampaign } from "@/lib/server/campaigns";
import { campaignRoute, json } from "@/lib/server/http";
import { snapshot } from "@/lib/server/reads";

export const GET = campaignRoute(async (caller) => json(snapshot(await visit(caller))));

export const DELETE = campaignRoute(async (caller) => {
  await deleteCampaign(caller);
  return json({ ok: true });
});
