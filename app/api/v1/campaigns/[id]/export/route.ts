import { download } from "@/lib/server/http/responses";
import { campaignRoute } from "@/lib/server/http/route";
import { costlyVisit } from "@/lib/server/reads/reads";
import { exportCampaign } from "@/lib/server/transfer/export";

export const maxDuration = 300;

export const GET = campaignRoute(async (caller) => {
  const found = await costlyVisit(caller);
  return download(found.state.table.name, "incarnum.json", "application/json", exportCampaign(found));
});
