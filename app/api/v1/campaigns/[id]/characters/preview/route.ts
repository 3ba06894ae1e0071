import { requireSeat } from "@/lib/campaign/permissions";
import { MAX_IMPORT_BYTES } from "@/lib/import/limits";
import { previewCharacters } from "@/lib/import/preview";
import { campaignRoute, json, readFile } from "@/lib/server/http/http";
import { costlyVisit } from "@/lib/server/reads/reads";

export const POST = campaignRoute(async (caller, request) => {
  const { state, viewer } = await costlyVisit(caller);
  requireSeat(viewer);
  return json(previewCharacters(await readFile(request, MAX_IMPORT_BYTES), state.settings.edition));
});
