import { visit } from "@/lib/server/access";
import { campaignRoute, json } from "@/lib/server/http";
import { shareOrigin } from "@/lib/server/origins";
import { links } from "@/lib/server/reads";

export const GET = campaignRoute(async (caller, request) =>
  json(links(await visit(caller), shareOrigin(request.headers))),
);
