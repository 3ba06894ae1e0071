import { replaceRecovery, requireHostKey } from "@/lib/server/admin";
import { bearerToken, json, route } from "@/lib/server/http";
import { shareOrigin } from "@/lib/server/origins";

export const POST = route<{ id: string }>(async (request, { id }) => {
  requireHostKey(bearerToken(request));
  return json({ url: `${shareOrigin(request.headers)}/recover/${await replaceRecovery(id)}` }, 201);
});
