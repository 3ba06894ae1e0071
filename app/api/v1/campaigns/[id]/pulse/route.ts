import { visit } from "@/lib/server/access";
import { campaignRoute, json } from "@/lib/server/http";
import { pulse } from "@/lib/server/reads";

export const GET = campaignRoute(async (caller) => json(await pulse(await visit(caller))));
