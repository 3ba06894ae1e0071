import { BODY_LIMITS } from "@/lib/protocol/limits";
import { readBytes } from "@/lib/server/http/input";
import { addressOf } from "@/lib/server/http/origins";
import { json } from "@/lib/server/http/responses";
import { route } from "@/lib/server/http/route";
import { spend } from "@/lib/server/rate-limits";
import { receiveLedger, requireImport } from "@/lib/server/transfer/import";

export const maxDuration = 300;

export const POST = route<{ id: string }>(async (request, { id }) => {
  await spend("file", addressOf(request.headers));
  await requireImport(id);
  await receiveLedger(id, await readBytes(request, BODY_LIMITS.importPart));
  return json({ ok: true });
});
