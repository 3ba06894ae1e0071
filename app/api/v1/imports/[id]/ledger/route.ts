import { BODY_LIMITS } from "@/lib/protocol/limits";
import { json, readJson, route } from "@/lib/server/http";
import { appendLedger } from "@/lib/server/import";
import { addressOf } from "@/lib/server/origins";
import { spend } from "@/lib/server/rate-limits";

export const POST = route<{ id: string }>(async (request, { id }) => {
  await spend("file", addressOf(request.headers));
  await appendLedger(id, await readJson(request, BODY_LIMITS.importPart));
  return json({ ok: true });
});
