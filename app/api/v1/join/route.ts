import { json, readJson, route } from "@/lib/server/http/http";
import { addressOf } from "@/lib/server/http/origins";
import { join } from "@/lib/server/seats/seating";

export const POST = route(async (request) =>
  json(await join(await readJson(request), addressOf(request.headers)), 201),
);
