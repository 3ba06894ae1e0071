import { connectDiscord, disconnectDiscord, discordStatus } from "@/lib/server/bridges/discord";
import { readJson } from "@/lib/server/http/input";
import { ownOrigin } from "@/lib/server/http/origins";
import { json } from "@/lib/server/http/responses";
import { campaignRoute } from "@/lib/server/http/route";

export const GET = campaignRoute(async (caller) => json(await discordStatus(caller)));

export const PUT = campaignRoute(async (caller, request) =>
  json(await connectDiscord(caller, await readJson(request), ownOrigin(request.headers))),
);

export const DELETE = campaignRoute(async (caller) => {
  await disconnectDiscord(caller);
  return json({ ok: true });
});
