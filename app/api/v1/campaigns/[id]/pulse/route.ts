import { visit } from "@/lib/server/access";
import { json } from "@/lib/server/http/responses";
import { campaignRoute } from "@/lib/server/http/route";
import { pulse } from "@/lib/server/reads/reads";

export const GET = campaignRoute(async (caller) => json(await pulse(await visit(caller))));
