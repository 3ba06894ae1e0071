import { randomUUID } from "node:crypto";
import { loadCampaign } from "@/lib/server/commit/store";
import { json } from "@/lib/server/http/responses";
import { route } from "@/lib/server/http/route";

export const GET = route(async () => {
  await loadCampaign({ p_campaign: randomUUID(), p_known: null });
  return json({ ok: true });
});
