import { BODY_LIMITS } from "@/lib/protocol/limits";
import { readJson } from "@/lib/server/http/input";
import { json } from "@/lib/server/http/responses";
import { route } from "@/lib/server/http/route";
import { knockOf } from "@/lib/server/seats/devices";
import { finishImport, requireImport } from "@/lib/server/transfer/import";

export const maxDuration = 300;

export const POST = route<{ id: string }>(async (request, { id }) => {
  await requireImport(id);
  return json(await finishImport(id, await readJson(request, BODY_LIMITS.importPart), knockOf(request.headers)), 201);
});
