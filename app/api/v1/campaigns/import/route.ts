import { BODY_LIMITS } from "@/lib/protocol/limits";
import { requireStarter } from "@/lib/server/campaigns/may-start";
import { readBytes } from "@/lib/server/http/input";
import { json } from "@/lib/server/http/responses";
import { route } from "@/lib/server/http/route";
import { spend } from "@/lib/server/rate-limits";
import { importCampaign } from "@/lib/server/transfer/import";

export const maxDuration = 300;

export const POST = route(async (request) => {
  const starter = await requireStarter(request);
  await spend("file", starter.address);
  return json(await importCampaign(await readBytes(request, BODY_LIMITS.wholeImport), starter), 201);
});
