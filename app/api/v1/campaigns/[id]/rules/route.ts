import { packFileOf } from "@/lib/campaign/house/pack-file";
import { packFor } from "@/lib/campaign/views/view";
import { visit } from "@/lib/server/access";
import { json } from "@/lib/server/http/responses";
import { campaignRoute } from "@/lib/server/http/route";

export const GET = campaignRoute(async (caller) => {
  const { state, viewer } = await visit(caller);
  return json(packFileOf({ settings: state.settings, rules: packFor(state, viewer), spells: state.library.spells }));
});
