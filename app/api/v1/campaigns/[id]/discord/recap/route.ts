import { postRecap } from "@/lib/server/bridges/discord";
import { readJson } from "@/lib/server/http/input";
import { json } from "@/lib/server/http/responses";
import { campaignRoute } from "@/lib/server/http/route";

export const POST = campaignRoute(async (caller, request) => {
  await postRecap(caller, await readJson(request), request.headers.get("idempotency-key"));
  return json({ ok: true });
});
