import { BODY_LIMITS } from "@/lib/protocol/limits";
import { passphraseOf } from "@/lib/server/campaigns/passphrase";
import { readBytes } from "@/lib/server/http/input";
import { addressOf } from "@/lib/server/http/origins";
import { json } from "@/lib/server/http/responses";
import { route } from "@/lib/server/http/route";
import { spend } from "@/lib/server/rate-limits";
import { importCampaign } from "@/lib/server/transfer/import";

export const maxDuration = 300;

export const POST = route(async (request) => {
  const address = addressOf(request.headers);
  await spend("file", address);
  return json(
    await importCampaign(await readBytes(request, BODY_LIMITS.wholeImport), address, passphraseOf(request)),
    201,
  );
});
