import { discardCommand } from "@/lib/server/commands/run-command";
import { readJson } from "@/lib/server/http/input";
import { json } from "@/lib/server/http/responses";
import { campaignRoute } from "@/lib/server/http/route";

export const POST = campaignRoute(async (caller, request) =>
  json(await discardCommand(caller, await readJson(request))),
);
