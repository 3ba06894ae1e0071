import { json } from "@/lib/server/http/responses";
import { campaignRoute } from "@/lib/server/http/route";
import { pulse } from "@/lib/server/reads/reads";
import { visit } from "@/lib/server/seats/access";

export const GET = campaignRoute(async (caller) => json(await pulse(await visit(caller))));
