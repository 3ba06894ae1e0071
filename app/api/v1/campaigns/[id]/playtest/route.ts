import { requireDm } from "@/lib/campaign/seats/permissions";
import { wholeNumber } from "@/lib/server/http/input";
import { json } from "@/lib/server/http/responses";
import { campaignRoute } from "@/lib/server/http/route";
import { playtest } from "@/lib/server/reads/playtest";
import { costlyVisit } from "@/lib/server/reads/reads";

export const GET = campaignRoute(async (caller, request) => {
  const found = await costlyVisit(caller);
  requireDm(found.viewer);
  const isSet = (name: string): boolean => wholeNumber(request, name, 0, 0, 1) === 1;
  return json(await playtest(found, { named: isSet("named"), secrets: isSet("secrets") }));
});
