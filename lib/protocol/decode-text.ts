import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { Refusal } from "@/lib/refusal";

/** UTF-8, or UTF-16 with its byte-order mark. Other bytes are refused, since a guess would change names unseen. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal(
      "wrong_encoding",
      'This is not text in the UTF-8 encoding, or it is truncated. In Excel, save it as xlsx or "CSV UTF-8", or copy its cells and paste them. In a text editor, save it as UTF-8.',
      400,
    );
  }
}
