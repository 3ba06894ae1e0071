import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { Backend } from "./backend";

export interface Loopback {
  url: string;
  close(): Promise<void>;
}

/** Serves a backend on a private port as a Supabase project would, for the doctor and for tests. */
export async function serveOnLoopback(backend: Pick<Backend, "fetch" | "relay">): Promise<Loopback> {
  async function forward(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const reply = await backend.fetch(`http://127.0.0.1${request.url}`, {
      method: request.method,
      headers: request.headers as Record<string, string>,
      body: (await text(request)) || undefined,
    });
    response.writeHead(reply.status, { "content-type": "application/json" }).end(await reply.text());
  }

  const server = createServer((request, response) => forward(request, response).catch(() => response.destroy()));
  server.on("upgrade", backend.relay.upgrade);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
