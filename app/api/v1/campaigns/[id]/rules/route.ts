import { packFileOf } from "@/lib/campaign/pack-file";
import { packFor } from "@/lib/campaign/view";
import { json } from "@/lib/server/http/responses";
import { campaignRoute } from "@/lib/server/http/route";
import { visit } from "@/lib/server/seats/access";

export const GET = campaignRoute(async (caller) => {
  const { state, viewer } = await visit(caller);
  return json(packFileOf({ settings: state.settings, rules: packFor(state, viewer) }));
});
