import { runCommand } from "@/lib/server/commit/run-command";
import { readJson } from "@/lib/server/http/input";
import { json } from "@/lib/server/http/responses";
import { campaignRoute } from "@/lib/server/http/route";

export const POST = campaignRoute(async (caller, request) =>
  json(await runCommand(caller, await readJson(request), request.headers.get("idempotency-key"))),
);
