import "server-only";
import { parseCookie } from "cookie";
import { decodeUntrustedJson } from "@/lib/protocol/json-body";
import { BODY_LIMITS } from "@/lib/protocol/limits";
import { Refusal } from "@/lib/refusal";
import { type Caller, noSeat } from "@/lib/server/seats/access";
import { cookieName } from "@/lib/server/seats/seat-cookies";
import { checkOrigin } from "./origins";
import { attempt } from "./results";

type Route<Params> = (request: Request, context: { params: Promise<Params> }) => Promise<Response>;

export function json(body: unknown, status = 200): Response {
  return Response.json(body, { status, headers: { "cache-control": "no-store" } });
}

/** Gives every refusal the API's one error shape. */
export function route<Params>(handle: (request: Request, params: Params) => Promise<Response>): Route<Params> {
  return async (request, context) => {
    const result = await attempt(async () => handle(request, await context.params));
    if (result.ok) return result.value;
    const response = json({ error: result.error }, result.status);
    if (result.status === 429) response.headers.set("retry-after", String(result.error.details?.retryAfter));
    return response;
  };
}

export function bearerToken(request: Request): string | undefined {
  return /^bearer +(\S+)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
}

/** A bot's Bearer token, or else the browser's cookie for the seat named by `?seat=`. */
function callerOf(request: Request, campaignId: string): Caller {
  // Not any Authorization header: behind a tunnel with a password, every browser sends a Basic one.
  const bearer = bearerToken(request);
  if (bearer) return { campaignId, token: bearer };
  const kind = new URL(request.url).searchParams.get("seat") === "player" ? "player" : "dm";
  const token = parseCookie(request.headers.get("cookie") ?? "")[cookieName(kind, campaignId)];
  if (!["GET", "HEAD"].includes(request.method)) {
    if (!token) throw noSeat();
    checkOrigin(request.headers);
  }
  return { campaignId, token };
}

export function campaignRoute(handle: (caller: Caller, request: Request) => Promise<Response>): Route<{ id: string }> {
  return route((request, { id }) => handle(callerOf(request, id), request));
}

/** Stops reading at the limit, whatever Content-Length claimed. */
export async function readBytes(request: Request, limit: number): Promise<Uint8Array<ArrayBuffer>> {
  const size = limit < 2 ** 20 ? `${limit / 2 ** 10} KB` : `${limit / 2 ** 20} MB`;
  const tooLarge = (): Refusal => new Refusal("too_large", `This is too large: the limit is ${size}.`, 413);
  if (Number(request.headers.get("content-length")) > limit) throw tooLarge();
  const chunks: Uint8Array[] = [];
  let length = 0;
  try {
    for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
      length += chunk.length;
      if (length > limit) break;
      chunks.push(chunk);
    }
  } catch {
    throw new Refusal("body_cut_off", "The connection broke before all of this arrived.", 400);
  }
  if (length > limit) throw tooLarge();
  return Buffer.concat(chunks);
}

/** The body itself, or the file in it where a library or `curl -F` has sent a form. */
export async function readFile(request: Request, limit: number): Promise<Uint8Array> {
  const bytes = await readBytes(request, limit);
  const type = request.headers.get("content-type") ?? "";
  if (!/^multipart\/form-data; *boundary=/i.test(type)) return bytes;
  const form = await new Response(bytes, { headers: { "content-type": type } }).formData().catch(() => null);
  const [file, ...others] = [...(form?.values() ?? [])].filter((value) => typeof value !== "string");
  if (!file || others.length > 0) throw new Refusal("malformed", "Send one file's bytes as the body.", 400);
  return new Uint8Array(await file.arrayBuffer());
}

export async function readJson(request: Request, limit: number = BODY_LIMITS.command): Promise<unknown> {
  return decodeUntrustedJson(await readBytes(request, limit));
}

export function wholeNumber(request: Request, name: string, fallback: number, min: number, max: number): number {
  const given = new URL(request.url).searchParams.get(name);
  if (given === null) return fallback;
  if (/^\d{1,10}$/.test(given) && Number(given) >= min && Number(given) <= max) return Number(given);
  throw new Refusal("malformed", `${name}: Give a whole number from ${min} to ${max}.`, 400);
}

/** A file sent as it is made. Its name keeps only letters and digits, so a campaign's name cannot shape a header. */
export function download(name: string, extension: string, type: string, pieces: AsyncGenerator<string>): Response {
  const slug =
    name
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join("-") ?? "campaign";
  const body = new ReadableStream<Uint8Array>({
    async pull(controller): Promise<void> {
      const { done, value } = await pieces.next();
      if (done) controller.close();
      else controller.enqueue(Buffer.from(value));
    },
  });
  return new Response(body, {
    headers: {
      "content-type": `${type}; charset=utf-8`,
      "content-disposition": `attachment; filename="${slug}.${extension}"`,
      "cache-control": "no-store",
    },
  });
}
