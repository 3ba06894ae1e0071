import { BODY_LIMITS } from "@/lib/protocol/limits";
import { readJson } from "@/lib/server/http/input";
import { addressOf } from "@/lib/server/http/origins";
import { json } from "@/lib/server/http/responses";
import { route } from "@/lib/server/http/route";
import { spend } from "@/lib/server/rate-limits";
import { receiveRecords, requireImport } from "@/lib/server/transfer/import";

export const POST = route<{ id: string }>(async (request, { id }) => {
  await spend("file", addressOf(request.headers));
  await requireImport(id);
  await receiveRecords(id, await readJson(request, BODY_LIMITS.importPart));
  return json({ ok: true });
});
