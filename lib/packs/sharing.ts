import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { strToU8, Unzlib, zlibSync } from "fflate";
import { toDotPath } from "zod/v4/core";
import type { RuledTable } from "@/lib/campaign/characters/status";
import { checkPackLibrary } from "@/lib/campaign/check-library";
import { packFileOf, packIn } from "@/lib/campaign/house/pack-file";
import type { PackLibrary } from "@/lib/campaign/schema/library";
import { type PackFile, packFileSchema } from "@/lib/campaign/schema/pack";
import { DEFAULT_SETTINGS } from "@/lib/campaign/state";
import { withoutCodeFence } from "@/lib/import/copied-text";
import { decodeText } from "@/lib/protocol/decode-text";
import { parseJson } from "@/lib/protocol/json";
import { isRefusal, Refusal } from "@/lib/refusal";
import { checkStoredPack } from "@/lib/rules/house/check-pack";
import { PACK_FORMAT, PACK_LIMITS } from "@/lib/rules/pack/pack";
import { withoutSecrets } from "@/lib/rules/pack/secrets";
import { fragmentFor, packedIn, SHARED_RULES_PATH } from "./address";
import { placeOf, problemOf } from "./problems";

/** Room for the largest pack, in any alphabet. */
export const MAX_PACK_BYTES = 10 * PACK_LIMITS.characters;
/** Unpacked this much at a time, so that a link that swells a thousandfold is stopped early. */
const STEP_BYTES = 256;

const unreadable = (why: string): Refusal => new Refusal("bad_pack", why, 400);
const tooLarge = (): Refusal =>
  unreadable(`This is too large for a pack of rules: the limit is ${MAX_PACK_BYTES / 1e6} MB.`);
const cutShort = (): Refusal =>
  unreadable("This link is cut short or damaged. Copy all of it again, or ask for the file.");

/** Bearers are kept on the characters, so a pack never names one. */
export function packToShare({ settings, rules }: RuledTable, withSecrets: boolean, library?: PackLibrary): PackFile {
  return {
    ...packFileOf({ settings, rules: withSecrets ? rules : withoutSecrets(rules) }),
    ...(library && { library }),
  };
}

export function packAsText(file: PackFile): string {
  const indented = `${JSON.stringify(file, null, 2)}\n`;
  // The largest packs can be read again only without their indents.
  return strToU8(indented).length > MAX_PACK_BYTES ? JSON.stringify(file) : indented;
}

export function packAsFragment(file: PackFile): string {
  return fragmentFor(toBase64url(zlibSync(strToU8(JSON.stringify(file)), { level: 9 }), { padding: false }));
}

export function packAsLink(origin: string, file: PackFile): string {
  return origin + SHARED_RULES_PATH + packAsFragment(file);
}

function unpacked(packed: string): Uint8Array {
  const whole = new Uint8Array(MAX_PACK_BYTES);
  let size = 0;
  const stream = new Unzlib((chunk) => {
    size += chunk.length;
    if (size <= MAX_PACK_BYTES) whole.set(chunk, size - chunk.length);
  });
  try {
    const bytes = fromBase64url(packed);
    for (let at = 0; at < bytes.length && size <= MAX_PACK_BYTES; at += STEP_BYTES) {
      stream.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
    }
  } catch {
    throw cutShort();
  }
  if (size > MAX_PACK_BYTES) throw tooLarge();
  if (size === 0) throw cutShort();
  return whole.subarray(0, size);
}

/** Its reader may never have seen the file, so the place is named in words. */
function faultAt(blank: string, why: string, given: object): Refusal {
  return unreadable(`${placeOf(blank, given)}: ${why}`);
}

/** A stranger's pack is only data, and passes the same checks as a stored one. Throws a Refusal that says why not. */
export function readPackFile(bytes: Uint8Array): PackFile {
  if (bytes.length > MAX_PACK_BYTES) throw tooLarge();
  const text = withoutCodeFence(decodeText(bytes));
  if (!text.trimStart().startsWith("{"))
    throw unreadable("This is not a pack of rules, which is a JSON file that begins with {.");
  const given = parseJson(text) as { format?: unknown };
  if (typeof given.format === "string" && given.format !== PACK_FORMAT) {
    throw unreadable(
      'This is not a pack of rules. An exported campaign goes under "Import a campaign" on the front page.',
    );
  }
  const { data: file, error } = packFileSchema.safeParse(given);
  if (!file) {
    // Only a file written by hand has the wrong shape, and its writer needs the field.
    const { path = [], message } = error.issues[0] ?? {};
    const field = path.length > 1 ? ` See ${toDotPath(path)} in the file.` : "";
    throw faultAt(path.join("."), `${message}.${field}`, given);
  }
  try {
    checkStoredPack(packIn(file), { ...DEFAULT_SETTINGS, ...file.settings });
  } catch (fault) {
    if (!isRefusal(fault)) throw fault;
    const { blank, why } = problemOf(fault);
    throw faultAt(blank, why, given);
  }
  checkPackLibrary(file.library);
  return file;
}

export function readPackLink(link: string): PackFile {
  const packed = packedIn(link);
  if (withoutCodeFence(link).trimStart().startsWith("{")) return readPackFile(new TextEncoder().encode(link));
  if (packed === null) throw unreadable("There are no rules in this link. They follow its # sign, so copy all of it.");
  if (packed.length > MAX_PACK_BYTES) throw tooLarge();
  return readPackFile(unpacked(packed));
}
