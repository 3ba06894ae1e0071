import { shareOrigin } from "@/lib/server/http/origins";
import { json } from "@/lib/server/http/responses";
import { bearerToken, route } from "@/lib/server/http/route";
import { replaceRecovery, requireHostKey } from "@/lib/server/seats/admin";

export const POST = route<{ id: string }>(async (request, { id }) => {
  requireHostKey(bearerToken(request));
  return json({ url: `${shareOrigin(request.headers)}/recover/${await replaceRecovery(id)}` }, 201);
});
