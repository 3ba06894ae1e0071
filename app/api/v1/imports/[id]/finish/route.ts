import { BODY_LIMITS } from "@/lib/protocol/limits";
import { json, readJson, route } from "@/lib/server/http/http";
import { finishImport, readHead } from "@/lib/server/transfer/import";

export const POST = route<{ id: string }>(async (request, { id }) =>
  json(await finishImport(id, readHead(await readJson(request, BODY_LIMITS.importPart))), 201),
);
