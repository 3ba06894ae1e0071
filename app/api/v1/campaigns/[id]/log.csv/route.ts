import { logCsv } from "@/lib/chronicle/log-csv";
import { download } from "@/lib/server/http/responses";
import { campaignRoute } from "@/lib/server/http/route";
import { costlyVisit, wholeLog } from "@/lib/server/reads/reads";

export const maxDuration = 300;

export const GET = campaignRoute(async (caller) => {
  const found = await costlyVisit(caller);
  return download(found.state.table.name, "csv", "text/csv", logCsv(wholeLog(found), found.state.settings));
});
