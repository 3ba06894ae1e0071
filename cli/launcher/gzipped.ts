import { readdirSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join } from "node:path";

const TYPES: Record<string, string> = {
  ".js": "application/javascript; charset=UTF-8",
  ".css": "text/css; charset=UTF-8",
};

/** Gives a step that points a request at the copy that scripts/gzip.js made. Next serves that with its usual headers. */
export function toGzipped(root: string): (request: IncomingMessage, response: ServerResponse) => void {
  const built = new Set(readdirSync(join(root, ".next/static/chunks")).map((name) => `/_next/static/chunks/${name}`));
  return (request, response) => {
    const { url = "", method, headers } = request;
    const type = TYPES[extname(url)];
    const takesGzip = headers["accept-encoding"]?.split(/\s*,\s*/).includes("gzip");
    if (method !== "GET" || !type || !takesGzip || !built.has(`${url}.gz`)) return;
    request.url = `${url}.gz`;
    response.setHeader("Content-Type", type).setHeader("Content-Encoding", "gzip").setHeader("Vary", "Accept-Encoding");
  };
}
