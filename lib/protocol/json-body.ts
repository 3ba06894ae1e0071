import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { Refusal } from "@/lib/refusal";
import { parseJson } from "./json";
import { MAX_JSON_VALUES } from "./limits";

const [COMMA, OPEN_LIST, OPEN_OBJECT] = [0x2c, 0x5b, 0x7b];

/** A hundred megabytes of `{},` would take gigabytes to parse, so values are counted, roughly, before any is built. */
function refuseTooManyValues(bytes: Uint8Array): void {
  if (bytes.length <= MAX_JSON_VALUES) return;
  let values = 0;
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index];
    if (byte === COMMA || byte === OPEN_LIST || byte === OPEN_OBJECT) values++;
  }
  if (values <= MAX_JSON_VALUES) return;
  throw new Refusal("too_large", `This is too large: the limit is ${MAX_JSON_VALUES / 1e6} million values.`, 413);
}

function decodeText(bytes: Uint8Array): string {
  try {
    // Windows PowerShell saves `curl > file` as UTF-16. Read as a stream, a file cut within a letter is only truncated.
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes, { stream: true });
  } catch {
    throw new Refusal("wrong_encoding", "This is not UTF-8 text. It should be JSON, saved as UTF-8.", 400);
  }
}

export function asUtf8(bytes: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  return getBOMEncoding(bytes)?.startsWith("utf-16") ? new TextEncoder().encode(decodeText(bytes)) : bytes;
}

/** For a body from a stranger, which must not be able to use up the server's memory. */
export function decodeUntrustedJson(bytes: Uint8Array): unknown {
  refuseTooManyValues(bytes);
  return parseJson(decodeText(bytes));
}
