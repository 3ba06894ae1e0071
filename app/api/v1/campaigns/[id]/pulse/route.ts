import { campaignRoute, json } from "@/lib/server/http/http";
import { pulse } from "@/lib/server/reads/reads";
import { visit } from "@/lib/server/seats/access";

export const GET = campaignRoute(async (caller) => json(await pulse(await visit(caller))));
