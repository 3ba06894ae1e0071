import { foundryManifest } from "@/lib/server/bridges/foundry-package";
import { shareOrigin } from "@/lib/server/http/origins";
import { json } from "@/lib/server/http/responses";

export function GET(request: Request): Response {
  return json(foundryManifest(shareOrigin(request.headers)));
}
