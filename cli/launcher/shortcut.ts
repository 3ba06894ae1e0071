import type { IncomingMessage, ServerResponse } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../supabase/local/package-root";

const ROUTE = "api/v1/campaigns/[id]/commands";
const PATH = /^\/api\/v1\/campaigns\/([\w-]+)\/commands(?:\?|$)/;
/** A longer body, or one of unstated length, is left to Next, which streams it to the app's own limit. */
const MAX_BODY = 16 * 1024;

type Handler = (request: Request, context: { params: Promise<{ id: string }> }) => Promise<Response>;

interface BuiltRoute {
  routeModule: { ensureUserland(): Promise<void>; userland: { POST: Handler } };
}

/** On events, since the stream helpers cost several times as much. */
function bodyOf(request: IncomingMessage): Promise<Buffer<ArrayBuffer>> {
  const chunks: Buffer[] = [];
  return new Promise((resolve, reject) => {
    request.on("data", (chunk: Buffer) => chunks.push(chunk));
    request.on("end", () => resolve(Buffer.concat(chunks))).on("error", reject);
  });
}

/** Gives null for a request that is not its own. */
export type Shortcut = (request: IncomingMessage, response: ServerResponse) => Promise<void> | null;

/**
 * Calls the built handler of POST /commands directly, since Next's routing costs more than the command does.
 * That handler must therefore not use `cookies()`, `headers()` or anything else that needs Next's request scope.
 */
export async function loadShortcut(headers: Record<string, string>): Promise<Shortcut> {
  const file = join(PACKAGE_ROOT, ".next/server/app", ROUTE, "route.js");
  const { routeModule }: BuiltRoute = await createRequire(import.meta.url)(file);
  await routeModule.ensureUserland();

  async function answer(request: IncomingMessage, response: ServerResponse, id: string): Promise<void> {
    const init = { method: "POST", headers: request.headers as Record<string, string>, body: await bodyOf(request) };
    const reply = await routeModule.userland.POST(new Request(`http://localhost${request.url}`, init), {
      params: Promise.resolve({ id }),
    });
    const body = Buffer.from(await reply.arrayBuffer());
    response.writeHead(reply.status, {
      ...headers,
      ...Object.fromEntries(reply.headers),
      "content-length": body.length,
    });
    response.end(body);
  }

  return (request, response) => {
    const id = request.method === "POST" && PATH.exec(request.url ?? "")?.[1];
    return id && Number(request.headers["content-length"]) <= MAX_BODY ? answer(request, response, id) : null;
  };
}
