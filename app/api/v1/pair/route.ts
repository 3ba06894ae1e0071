import { json } from "@/lib/server/http/responses";
import { bearerToken, route } from "@/lib/server/http/route";
import { knockOf } from "@/lib/server/seats/devices";
import { pair } from "@/lib/server/seats/pairings";

export const POST = route(async (request) => json(await pair(bearerToken(request), knockOf(request.headers)), 201));
