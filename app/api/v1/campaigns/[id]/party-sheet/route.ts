import { wholeNumber } from "@/lib/server/http/input";
import { json } from "@/lib/server/http/responses";
import { campaignRoute } from "@/lib/server/http/route";
import { partySheet } from "@/lib/server/reads/party-sheet";
import { costlyVisit } from "@/lib/server/reads/reads";

export const GET = campaignRoute(async (caller, request) =>
  json(await partySheet(await costlyVisit(caller), wholeNumber(request, "hidden", 0, 0, 1) === 1)),
);
