import { requireKeyholder } from "@/lib/campaign/permissions";
import { json } from "@/lib/server/http/responses";
import { campaignRoute } from "@/lib/server/http/route";
import { reach } from "@/lib/server/reach";
import { visit } from "@/lib/server/seats/access";

export const GET = campaignRoute(async (caller, request) => {
  const { id, viewer } = await visit(caller);
  requireKeyholder(viewer);
  return json(await reach(id, request.headers));
});
