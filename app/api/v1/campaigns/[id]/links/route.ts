import { campaignRoute, json } from "@/lib/server/http/http";
import { shareOrigin } from "@/lib/server/http/origins";
import { links } from "@/lib/server/reads/reads";
import { visit } from "@/lib/server/seats/access";

export const GET = campaignRoute(async (caller, request) =>
  json(links(await visit(caller), shareOrigin(request.headers))),
);
