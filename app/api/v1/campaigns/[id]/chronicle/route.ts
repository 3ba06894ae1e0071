import { chronicleOf } from "@/lib/chronicle/chronicle";
import { campaignRoute, json } from "@/lib/server/http/http";
import { costlyVisit, wholeLog } from "@/lib/server/reads/reads";

export const GET = campaignRoute(async (caller) => json(await chronicleOf(wholeLog(await costlyVisit(caller)))));
