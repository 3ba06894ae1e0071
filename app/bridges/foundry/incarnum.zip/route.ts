import { foundryZip } from "@/lib/server/bridges/foundry-package";
import { shareOrigin } from "@/lib/server/http/origins";

export function GET(request: Request): Response {
  const headers = { "content-type": "application/zip", "cache-control": "no-store" };
  return new Response(foundryZip(shareOrigin(request.headers)), { headers });
}
