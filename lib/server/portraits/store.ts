import "server-only";
import { createHash } from "node:crypto";
import { imageSize } from "image-size";
import { filetypemime } from "magic-bytes.js";
import { PORTRAIT_LIMITS } from "@/lib/protocol/portraits";
import { Refusal } from "@/lib/refusal";
import { sqlFunction } from "@/lib/server/database";
import { noSuchCampaign } from "@/lib/server/restores";

export interface StoredPortrait {
  hash: string;
  /** Base64. */
  data: string;
}

const PAGE = 8;

const keep = sqlFunction<
  { p_campaign: string; p_hash: string; p_type: string; p_data: string; p_most: number },
  "kept" | "full" | "unknown"
>("keep_portrait");
const readOne = sqlFunction<{ p_hash: string }, { type: string; data: string } | null>("read_portrait");
const readPage = sqlFunction<{ p_campaign: string; p_after: string; p_limit: number }, StoredPortrait[]>(
  "read_portraits",
);

export function portraitTooLarge(): Refusal {
  return new Refusal("too_large", `A portrait is at most ${PORTRAIT_LIMITS.bytes / 1024} KB. Make it smaller.`, 400);
}

function headerOf(bytes: Uint8Array): ReturnType<typeof imageSize> | null {
  try {
    return imageSize(bytes);
  } catch {
    return null;
  }
}

function typeOf(bytes: Uint8Array): string {
  if (bytes.length > PORTRAIT_LIMITS.bytes) throw portraitTooLarge();
  // Only these three are ever parsed, whatever else the library could read.
  const type = filetypemime(bytes).find((each) => /^image\/(png|jpeg|webp)$/.test(each));
  if (!type) throw new Refusal("not_a_picture", "This is not a PNG, JPEG or WebP picture, as a portrait must be.", 400);
  const header = headerOf(bytes);
  if (!header?.width || !header.height)
    throw new Refusal("not_a_picture", "This picture is damaged or cut short.", 400);
  const most = PORTRAIT_LIMITS.pixelsAcross;
  if (Math.max(header.width, header.height) > most) {
    throw new Refusal("too_large", `A portrait is at most ${most} pixels each way. Make it smaller.`, 400);
  }
  return type;
}

/** Checks a picture and stores it. Gives its hash, which is always worked out here, so that none can be forged. */
export async function keepPortrait(campaignId: string, bytes: Uint8Array): Promise<string> {
  const hash = createHash("sha256").update(bytes).digest("hex");
  const outcome = await keep({
    p_campaign: campaignId,
    p_hash: hash,
    p_type: typeOf(bytes),
    p_data: Buffer.from(bytes).toString("base64"),
    p_most: PORTRAIT_LIMITS.perCampaign,
  });
  if (outcome === "unknown") throw noSuchCampaign();
  if (outcome === "full") {
    const most = PORTRAIT_LIMITS.perCampaign;
    throw new Refusal("too_many_portraits", `A campaign holds ${most} pictures, counting those that were replaced.`);
  }
  return hash;
}

export async function readPortrait(hash: string): Promise<{ type: string; bytes: Uint8Array<ArrayBuffer> }> {
  const found = /^[0-9a-f]{64}$/.test(hash) && (await readOne({ p_hash: hash }));
  if (!found) throw new Refusal("no_such_portrait", "There is no such portrait here.", 404);
  return { type: found.type, bytes: Buffer.from(found.data, "base64") };
}

/** Every picture of a campaign, also those that only an undo can bring back. */
export async function* portraitsOf(campaignId: string): AsyncGenerator<StoredPortrait> {
  for (let after: string | undefined = ""; after !== undefined; ) {
    const page = await readPage({ p_campaign: campaignId, p_after: after, p_limit: PAGE });
    yield* page;
    after = page[PAGE - 1]?.hash;
  }
}
