import { visit } from "@/lib/server/access";
import { previewCommand } from "@/lib/server/commands/preview";
import { readJson } from "@/lib/server/http/input";
import { json } from "@/lib/server/http/responses";
import { campaignRoute } from "@/lib/server/http/route";

export const POST = campaignRoute(async (caller, request) =>
  json(await previewCommand(await visit(caller), await readJson(request))),
);
