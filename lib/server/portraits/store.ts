import "server-only";
import { createHash } from "node:crypto";
import { imageSize } from "image-size";
import { filetypemime } from "magic-bytes.js";
import { PORTRAIT_LIMITS } from "@/lib/protocol/portraits";
import { Refusal } from "@/lib/refusal";
import { sqlFunction } from "@/lib/server/database";
import { noSuchCampaign } from "@/lib/server/restores";
import { withoutMetadata } from "./metadata";

interface StoredPortrait {
  hash: string;
  /** Base64. */
  data: string;
}

/** `hash` is given only for a picture that was named before its metadata was taken out. */
type ExportedPortrait = Pick<StoredPortrait, "data"> & Partial<StoredPortrait>;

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

const damaged = (): Refusal => new Refusal("not_a_picture", "This picture is damaged or cut short.", 400);
const hashOf = (bytes: Uint8Array): string => createHash("sha256").update(bytes).digest("hex");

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
  if (!header?.width || !header.height) throw damaged();
  const most = PORTRAIT_LIMITS.pixelsAcross;
  if (Math.max(header.width, header.height) > most) {
    throw new Refusal("too_large", `A portrait is at most ${most} pixels each way. Make it smaller.`, 400);
  }
  return type;
}

async function store(campaignId: string, hash: string, type: string, bytes: Buffer): Promise<void> {
  const outcome = await keep({
    p_campaign: campaignId,
    p_hash: hash,
    p_type: type,
    p_data: bytes.toString("base64"),
    p_most: PORTRAIT_LIMITS.perCampaign,
  });
  if (outcome === "unknown") throw noSuchCampaign();
  if (outcome === "full") {
    const most = PORTRAIT_LIMITS.perCampaign;
    throw new Refusal("too_many_portraits", `A campaign holds ${most} pictures, counting those that were replaced.`);
  }
}

/** Checks a picture, stores it without its metadata, and gives its hash. */
export async function keepPortrait(campaignId: string, sent: Uint8Array): Promise<string> {
  const [type, bytes] = [typeOf(sent), withoutMetadata(sent)];
  if (!bytes || !headerOf(bytes)) throw damaged();
  const hash = hashOf(bytes);
  await store(campaignId, hash, type, bytes);
  return hash;
}

/** It keeps the hash that the file's characters and ledger know it by. One too damaged to clean is left out. */
export async function importPortrait(campaignId: string, { data, hash }: ExportedPortrait): Promise<void> {
  const sent = Buffer.from(data, "base64");
  const [type, bytes] = [typeOf(sent), withoutMetadata(sent)];
  if (bytes) await store(campaignId, hash ?? hashOf(sent), type, bytes);
}

// Pictures of format 2 were stored as they were sent, so they are cleaned on the way out as well.

export async function readPortrait(hash: string): Promise<{ type: string; bytes: Uint8Array<ArrayBuffer> }> {
  const found = /^[0-9a-f]{64}$/.test(hash) && (await readOne({ p_hash: hash }));
  const bytes = found && withoutMetadata(Buffer.from(found.data, "base64"));
  if (!found || !bytes) throw new Refusal("no_such_portrait", "There is no such portrait here.", 404);
  return { type: found.type, bytes };
}

/** Every picture of a campaign, also those that only an undo can bring back. */
export async function* portraitsOf(campaignId: string): AsyncGenerator<ExportedPortrait> {
  for (let after: string | undefined = ""; after !== undefined; ) {
    const page = await readPage({ p_campaign: campaignId, p_after: after, p_limit: PAGE });
    for (const { hash, data } of page) {
      const bytes = withoutMetadata(Buffer.from(data, "base64"));
      if (bytes) yield { data: bytes.toString("base64"), ...(hashOf(bytes) !== hash && { hash }) };
    }
    after = page[PAGE - 1]?.hash;
  }
}
