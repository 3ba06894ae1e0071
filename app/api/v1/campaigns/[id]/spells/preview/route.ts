import { requireDm } from "@/lib/campaign/permissions";
import { MAX_IMPORT_BYTES } from "@/lib/import/limits";
import { previewSpells } from "@/lib/import/preview";
import { campaignRoute, json, readFile } from "@/lib/server/http/http";
import { costlyVisit } from "@/lib/server/reads/reads";

export const POST = campaignRoute(async (caller, request) => {
  requireDm((await costlyVisit(caller)).viewer);
  return json(previewSpells(await readFile(request, MAX_IMPORT_BYTES)));
});
