import { requireDm } from "@/lib/campaign/seats/permissions";
import { MAX_IMPORT_BYTES } from "@/lib/import/limits";
import { previewSpells } from "@/lib/import/preview";
import { openFile } from "@/lib/import/workbook";
import { readFile } from "@/lib/server/http/input";
import { json } from "@/lib/server/http/responses";
import { campaignRoute } from "@/lib/server/http/route";
import { costlyVisit } from "@/lib/server/reads/reads";

export const POST = campaignRoute(async (caller, request) => {
  const { state, viewer } = await costlyVisit(caller);
  requireDm(viewer);
  return json(previewSpells(await openFile(await readFile(request, MAX_IMPORT_BYTES)), state.settings.edition));
});
