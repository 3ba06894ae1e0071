import { once } from "node:events";
import { Agent, type OutgoingHttpHeaders, request } from "node:http";
import { finished } from "node:stream/promises";
import { gunzipSync } from "node:zlib";

const agent = new Agent({ keepAlive: true });

/** On node:http, since `fetch` would spend the server's cores on work that a real client does on its own device. */
export function send(url: string, headers: OutgoingHttpHeaders, body?: string | Buffer): Promise<string> {
  return new Promise((resolve, reject) => {
    request(url, { agent, headers, method: body ? "POST" : "GET" }, (response) => {
      const chunks: Buffer[] = [];
      response.on("data", (chunk: Buffer) => chunks.push(chunk));
      response.on("end", () => {
        const bytes = Buffer.concat(chunks);
        const text = (response.headers["content-encoding"] === "gzip" ? gunzipSync(bytes) : bytes).toString();
        if (response.statusCode === 200 || response.statusCode === 201) resolve(text);
        else reject(new Error(`${response.statusCode} from ${url}: ${text.slice(0, 300)}`));
      });
    })
      .on("error", reject)
      .end(body);
  });
}

/** Reads a long reply to its end, and keeps none of it. */
export async function drain(url: string, headers: OutgoingHttpHeaders): Promise<void> {
  const [response] = await once(request(url, { agent, headers }).end(), "response");
  await finished(response.resume());
  if (response.statusCode !== 200) throw new Error(`${response.statusCode} from ${url}`);
}

/** Like the app's own screens, it gives everything that it posts an idempotency key. */
export async function api<Reply>(origin: string, path: string, token?: string, body?: object): Promise<Reply> {
  const headers = {
    ...(token && { authorization: `Bearer ${token}` }),
    ...(body && { "content-type": "application/json", "idempotency-key": crypto.randomUUID() }),
  };
  return JSON.parse(await send(`${origin}/api/v1/${path}`, headers, JSON.stringify(body)));
}
