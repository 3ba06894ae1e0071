import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** UTF-8, or UTF-16 with its byte-order mark, as Windows PowerShell and Excel's "Unicode Text" save it. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
