import { SPECTATOR } from "@/lib/campaign/state";
import { viewFor } from "@/lib/campaign/views/view";
import { recapOf } from "@/lib/chronicle/recap";
import { MAX_VERSION } from "@/lib/protocol/limits";
import { wholeNumber } from "@/lib/server/http/input";
import { json } from "@/lib/server/http/responses";
import { campaignRoute } from "@/lib/server/http/route";
import { costlyVisit, wholeLog } from "@/lib/server/reads/reads";

/** Always as the board would see it, whoever asks: a recap is made to be pasted. */
export const GET = campaignRoute(async (caller, request) => {
  const found = { ...(await costlyVisit(caller)), viewer: SPECTATOR };
  const { night } = found.state.table;
  const from = wholeNumber(request, "from", night?.from ?? 1, 1, MAX_VERSION);
  const to = wholeNumber(request, "to", night?.to ?? found.version, 0, MAX_VERSION);
  return json(await recapOf(wholeLog(found, from - 1), viewFor(found.state, SPECTATOR), { from, to }));
});
