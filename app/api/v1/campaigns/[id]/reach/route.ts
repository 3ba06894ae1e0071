import { requireKeyholder } from "@/lib/campaign/seats/permissions";
import { visit } from "@/lib/server/access";
import { json } from "@/lib/server/http/responses";
import { campaignRoute } from "@/lib/server/http/route";
import { reach } from "@/lib/server/reach";

export const GET = campaignRoute(async (caller, request) => {
  const { id, viewer } = await visit(caller);
  requireKeyholder(viewer);
  return json(await reach(id, request.headers));
});
