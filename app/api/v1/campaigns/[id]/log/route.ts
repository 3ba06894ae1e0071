import { LOG_PAGE, MAX_LOG_PAGE, MAX_VERSION } from "@/lib/protocol/limits";
import { visit } from "@/lib/server/access";
import { wholeNumber } from "@/lib/server/http/input";
import { json } from "@/lib/server/http/responses";
import { campaignRoute } from "@/lib/server/http/route";
import { logPage } from "@/lib/server/reads/reads";

export const GET = campaignRoute(async (caller, request) => {
  const found = await visit(caller);
  const after = wholeNumber(request, "after", 0, 0, MAX_VERSION);
  return json(await logPage(found, after, wholeNumber(request, "limit", LOG_PAGE, 1, MAX_LOG_PAGE)));
});
