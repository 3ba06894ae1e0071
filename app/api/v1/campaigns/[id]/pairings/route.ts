import { readJson } from "@/lib/server/http/input";
import { json } from "@/lib/server/http/responses";
import { campaignRoute } from "@/lib/server/http/route";
import { offerPairing, unpair } from "@/lib/server/seats/pairings";

export const POST = campaignRoute(async (caller, request) =>
  json(await offerPairing(caller, await readJson(request)), 201),
);

export const DELETE = campaignRoute(async (caller, request) => {
  await unpair(caller, new URL(request.url).searchParams.get("pairingId") ?? "");
  return json({ ok: true });
});
