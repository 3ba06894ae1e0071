import { json, readJson, route } from "@/lib/server/http";
import { addressOf } from "@/lib/server/origins";
import { join } from "@/lib/server/seating";

export const POST = route(async (request) =>
  json(await join(await readJson(request), addressOf(request.headers)), 201),
);
