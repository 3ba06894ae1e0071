import { previewCommand } from "@/lib/server/commit/preview";
import { readJson } from "@/lib/server/http/input";
import { json } from "@/lib/server/http/responses";
import { campaignRoute } from "@/lib/server/http/route";
import { costlyVisit } from "@/lib/server/reads/reads";

export const POST = campaignRoute(async (caller, request) =>
  json(await previewCommand(await costlyVisit(caller), await readJson(request))),
);
