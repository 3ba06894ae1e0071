import { tellOfGamble } from "@/lib/server/gamble";
import { readJson } from "@/lib/server/http/input";
import { json } from "@/lib/server/http/responses";
import { campaignRoute } from "@/lib/server/http/route";

export const POST = campaignRoute(async (caller, request) => {
  await tellOfGamble(caller, await readJson(request), { open: false });
  return json({ ok: true });
});
