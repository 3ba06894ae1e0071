import { logCsv } from "@/lib/chronicle/log-csv";
import { download } from "@/lib/server/http/responses";
import { campaignRoute } from "@/lib/server/http/route";
import { costlyVisit, wholeLog } from "@/lib/server/reads/reads";

export const maxDuration = 300;

export const GET = campaignRoute(async (caller) => {
  const found = await costlyVisit(caller);
  const { table, settings } = found.state;
  return download(table.name, "csv", "text/csv", logCsv(wholeLog(found), settings, wholeLog(found)));
});
