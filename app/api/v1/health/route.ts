import { randomUUID } from "node:crypto";
import { json } from "@/lib/server/http/responses";
import { route } from "@/lib/server/http/route";
import { readCampaign } from "@/lib/server/store/store";

export const GET = route(async () => {
  await readCampaign({ p_campaign: randomUUID(), p_epoch: 0, p_version: null });
  return json({ ok: true });
});
