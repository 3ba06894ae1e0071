import { call } from "@/lib/server/database";
import { json, route } from "@/lib/server/http/http";

export const GET = route(async () => {
  await call("find_code", { p_code: "" });
  return json({ ok: true });
});
