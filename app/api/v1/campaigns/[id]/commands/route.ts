import { runCommand } from "@/lib/server/commands/run-command";
import { epochOf, readJson } from "@/lib/server/http/input";
import { json } from "@/lib/server/http/responses";
import { campaignRoute } from "@/lib/server/http/route";

export const POST = campaignRoute(async (caller, request) => {
  const key = request.headers.get("idempotency-key");
  return json(await runCommand(caller, await readJson(request), key, epochOf(request)));
});
