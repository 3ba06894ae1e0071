import { parse } from "@/lib/campaign/schema/parse";
import { requireSeat } from "@/lib/campaign/seats/permissions";
import { viewFor } from "@/lib/campaign/views/view";
import { answerRequest } from "@/lib/forecast/request";
import { forecastRequestSchema } from "@/lib/protocol/forecast";
import { inSlices } from "@/lib/server/forecast";
import { readJson } from "@/lib/server/http/input";
import { json } from "@/lib/server/http/responses";
import { campaignRoute } from "@/lib/server/http/route";
import { costlyVisit } from "@/lib/server/reads/reads";

export const POST = campaignRoute(async (caller, request) => {
  const { state, viewer } = await costlyVisit(caller);
  requireSeat(viewer);
  const asked = parse(forecastRequestSchema, await readJson(request));
  return json(await inSlices(answerRequest(viewFor(state, viewer), asked)));
});
