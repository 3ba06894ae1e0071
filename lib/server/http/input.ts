import "server-only";
import { decodeText } from "@/lib/protocol/decode-text";
import { EPOCH_HEADER } from "@/lib/protocol/events";
import { parseJson } from "@/lib/protocol/json";
import { BODY_LIMITS } from "@/lib/protocol/limits";
import { Refusal } from "@/lib/refusal";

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
  return parseJson(decodeText(await readBytes(request, limit)));
}

export function wholeNumber(request: Request, name: string, fallback: number, min: number, max: number): number {
  const given = new URL(request.url).searchParams.get(name);
  if (given === null) return fallback;
  if (/^\d{1,10}$/.test(given) && Number(given) >= min && Number(given) <= max) return Number(given);
  throw new Refusal("malformed", `${name}: Give a whole number from ${min} to ${max}.`, 400);
}

export function epochOf(request: Request): number | undefined {
  const given = request.headers.get(EPOCH_HEADER);
  if (given === null) return undefined;
  if (/^\d{1,15}$/.test(given)) return Number(given);
  throw new Refusal("malformed", `${EPOCH_HEADER}: Give the campaign's epoch, a whole number.`, 400);
}
