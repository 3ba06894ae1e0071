import { readJson } from "@/lib/server/http/input";
import { json } from "@/lib/server/http/responses";
import { route } from "@/lib/server/http/route";
import { knockOf } from "@/lib/server/seats/devices";
import { join } from "@/lib/server/seats/seating";

export const POST = route(async (request) => {
  const knock = knockOf(request.headers, request.headers.get("idempotency-key"));
  return json(await join(await readJson(request), knock), 201);
});
