import { previewCommand } from "@/lib/server/commit/preview";
import { readJson } from "@/lib/server/http/input";
import { json } from "@/lib/server/http/responses";
import { campaignRoute } from "@/lib/server/http/route";
import { visit } from "@/lib/server/seats/access";

export const POST = campaignRoute(async (caller, request) =>
  json(await previewCommand(await visit(caller), await readJson(request))),
);
