import { parse } from "@/lib/campaign/schema/parse";
import { requireSeat } from "@/lib/campaign/seats/permissions";
import { viewFor } from "@/lib/campaign/views/view";
import { tooLarge } from "@/lib/forecast/outlook";
import { answerRequest } from "@/lib/forecast/request";
import { forecastRequestSchema } from "@/lib/protocol/forecast";
import { inSlices } from "@/lib/server/fair-share";
import { readJson } from "@/lib/server/http/input";
import { json } from "@/lib/server/http/responses";
import { campaignRoute } from "@/lib/server/http/route";
import { costlyVisit } from "@/lib/server/reads/reads";

/** A forecast bounds its own steps. This is for a pack whose every step is slow. */
const PATIENCE = { ms: 10_000, refusal: tooLarge };

export const POST = campaignRoute(async (caller, request) => {
  const { id, state, viewer } = await costlyVisit(caller);
  requireSeat(viewer);
  const asked = parse(forecastRequestSchema, await readJson(request));
  return json(await inSlices(`forecasts of ${id}`, answerRequest(viewFor(state, viewer), asked), PATIENCE));
});
