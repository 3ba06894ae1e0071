import { json } from "@/lib/server/http/responses";
import { route } from "@/lib/server/http/route";
import { cancelImport } from "@/lib/server/transfer/import";

export const DELETE = route<{ id: string }>(async (_, { id }) => {
  await cancelImport(id);
  return json({ ok: true });
});
