import { chronicleOf } from "@/lib/chronicle/chronicle";
import { json } from "@/lib/server/http/responses";
import { campaignRoute } from "@/lib/server/http/route";
import { costlyVisit, wholeLog } from "@/lib/server/reads/reads";

export const GET = campaignRoute(async (caller) => json(await chronicleOf(wholeLog(await costlyVisit(caller)))));
