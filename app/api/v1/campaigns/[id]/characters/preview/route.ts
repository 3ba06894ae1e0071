import { requireSeat } from "@/lib/campaign/seats/permissions";
import { controls } from "@/lib/campaign/state";
import { MAX_IMPORT_BYTES } from "@/lib/import/limits";
import { previewCharacters } from "@/lib/import/preview";
import { openFile } from "@/lib/import/workbook";
import { rulesOf } from "@/lib/rules/pack/pack";
import { readFile } from "@/lib/server/http/input";
import { json } from "@/lib/server/http/responses";
import { campaignRoute } from "@/lib/server/http/route";
import { costlyVisit } from "@/lib/server/reads/reads";

export const POST = campaignRoute(async (caller, request) => {
  const { state, viewer } = await costlyVisit(caller);
  requireSeat(viewer);
  const file = await openFile(await readFile(request, MAX_IMPORT_BYTES));
  const party = [...state.characters.values()].filter(({ id }) => controls(viewer, id));
  return json(
    previewCharacters(file, { rules: rulesOf(state), spells: state.library.spells, isDm: viewer.role === "dm", party }),
  );
});
