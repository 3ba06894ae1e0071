import { beginCampaign } from "@/lib/server/campaigns/campaigns";
import { passphraseOf } from "@/lib/server/campaigns/passphrase";
import { addressOf } from "@/lib/server/http/origins";
import { json } from "@/lib/server/http/responses";
import { route } from "@/lib/server/http/route";

export const POST = route(async (request) =>
  json({ importId: await beginCampaign(addressOf(request.headers), passphraseOf(request)) }, 201),
);
