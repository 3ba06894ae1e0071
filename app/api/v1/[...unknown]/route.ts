import { Refusal } from "@/lib/refusal";
import { route } from "@/lib/server/http/route";

const unknown = route(async () => {
  throw new Refusal("no_such_route", "There is no such route. See /api/v1/openapi.json.", 404);
});

export { unknown as DELETE, unknown as GET, unknown as PATCH, unknown as POST, unknown as PUT };
