import { requireHostKey } from "@/lib/server/admin";
import { call } from "@/lib/server/database";
import { bearerToken, json, route } from "@/lib/server/http";

export const GET = route(async (request) => {
  requireHostKey(bearerToken(request));
  return json({ campaigns: await call("list_campaigns", {}) });
});
