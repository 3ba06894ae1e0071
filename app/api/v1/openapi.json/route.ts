import { openApiDocument } from "@/lib/protocol/openapi";

export const dynamic = "force-static";

export function GET(): Response {
  return Response.json(openApiDocument());
}
