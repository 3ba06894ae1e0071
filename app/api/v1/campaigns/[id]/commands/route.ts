import { runCommand } from "@/lib/server/commit/run-command";
import { campaignRoute, json, readJson } from "@/lib/server/http/http";

export const POST = campaignRoute(async (caller, request) =>
  json(await runCommand(caller, await readJson(request), request.headers.get("idempotency-key"))),
);
