import { json } from "@/lib/server/http/responses";
import { campaignRoute } from "@/lib/server/http/route";
import { setPortrait } from "@/lib/server/portraits/set-portrait";

export const PUT = campaignRoute<{ characterId: string }>(async (caller, request, { characterId }) =>
  json(await setPortrait(caller, characterId, request)),
);
