import { visit } from "@/lib/server/access";
import { shareOrigin } from "@/lib/server/http/origins";
import { json } from "@/lib/server/http/responses";
import { campaignRoute } from "@/lib/server/http/route";
import { links } from "@/lib/server/reads/reads";

export const GET = campaignRoute(async (caller, request) =>
  json(links(await visit(caller), shareOrigin(request.headers))),
);
