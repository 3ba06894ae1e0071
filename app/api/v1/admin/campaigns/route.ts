import { call } from "@/lib/server/database";
import { bearerToken, json, route } from "@/lib/server/http/http";
import { requireHostKey } from "@/lib/server/seats/admin";

export const GET = route(async (request) => {
  requireHostKey(bearerToken(request));
  return json({ campaigns: await call("list_campaigns", {}) });
});
