import { createCampaign } from "@/lib/server/campaigns/campaigns";
import { requireStarter } from "@/lib/server/campaigns/may-start";
import { readJson } from "@/lib/server/http/input";
import { json } from "@/lib/server/http/responses";
import { route } from "@/lib/server/http/route";

export const POST = route(async (request) => {
  const starter = await requireStarter(request);
  return json(await createCampaign(await readJson(request), starter), 201);
});
