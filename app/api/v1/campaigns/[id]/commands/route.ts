import { campaignRoute, json, readJson } from "@/lib/server/http";
import { runCommand } from "@/lib/server/run-command";

export const POST = campaignRoute(async (caller, request) =>
  json(await runCommand(caller, await readJson(request), request.headers.get("idempotency-key"))),
);
