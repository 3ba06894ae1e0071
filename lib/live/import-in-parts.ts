import { decodeText } from "@/lib/protocol/decode-text";
import { checkFormat, RECORD_LISTS, requireWholeLedger } from "@/lib/protocol/export-envelope";
import type { ImportBegun } from "@/lib/protocol/export-file";
import { type Run, type SplitExport, splitExport } from "@/lib/protocol/export-split";
import { BODY_LIMITS, MAX_IMPORT_FILE } from "@/lib/protocol/limits";
import type { Created, Result } from "@/lib/protocol/wire";
import { fetchResult, unwrap } from "./transport";

const IMPORTS = "/api/v1/imports";
/** With room for the list's name and brackets. */
const PART_BYTES = BODY_LIMITS.importPart - 100;
/** Whole characters, each of at most 4 bytes as JSON, so that a piece fits a part. */
const PIECE = /.{1,500000}/gsu;

interface Part {
  route: "ledger" | "records";
  body: Blob;
}

function post<Value>(url: string, body?: BodyInit): Promise<Result<Value>> {
  return fetchResult(url, { method: "POST", headers: { "content-type": "application/json" }, body });
}

/** One of the export's lists, in as few requests as will hold it. */
function* recordParts(name: string, records: unknown[]): Generator<Part> {
  const part = (lines: string[]): Part => ({ route: "records", body: new Blob([`{"${name}":[${lines.join(",")}]}`]) });
  let lines: string[] = [];
  let bytes = 0;
  for (const record of records) {
    const line = JSON.stringify(record);
    const size = new TextEncoder().encode(line).length + 1;
    if (lines.length > 0 && bytes + size > PART_BYTES) {
      yield part(lines);
      [lines, bytes] = [[], 0];
    }
    lines.push(line);
    bytes += size;
  }
  if (lines.length > 0) yield part(lines);
}

/** Formats 1 and 2 could store an entry that no request holds. Those go as pieces of text, which the server joins. */
function piecesOf(runs: Run[]): object[] {
  if (runs.length === 0) return [];
  const ledger = `{"ledger":[${runs.map(({ bytes }) => decodeText(bytes)).join(",")}]}`;
  return [...ledger.matchAll(PIECE)].map(([text], index) => ({ index, text }));
}

/** Every list goes ahead, so that what is left for the last request always fits. */
function planUpload({ rest, runs }: SplitExport): { parts: Part[]; last: string } {
  const head: Record<string, unknown> = { ...Object(rest), ledger: undefined };
  const parts = runs
    .filter(({ bytes }) => bytes.length <= PART_BYTES)
    .map(({ bytes }): Part => ({ route: "ledger", body: new Blob(['{"ledger":[', bytes, "]}"]) }));
  parts.push(...recordParts("ledgerPieces", piecesOf(runs.filter(({ bytes }) => bytes.length > PART_BYTES))));
  for (const name of RECORD_LISTS) {
    const list = head[name];
    if (!Array.isArray(list)) continue;
    parts.push(...recordParts(name, list));
    head[name] = [];
  }
  return { parts, last: JSON.stringify(head) };
}

async function readExport(file: Blob): Promise<SplitExport> {
  if (file.size > MAX_IMPORT_FILE) {
    throw new Error(`This file is too large: the limit is ${MAX_IMPORT_FILE / 2 ** 20} MB.`);
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error("This file could not be read. Choose it again.");
  });
  const split = await splitExport(new Uint8Array(bytes), PART_BYTES);
  checkFormat(split.rest);
  requireWholeLedger(split);
  return split;
}

/** Uploads an export in requests that any host accepts. The campaign appears only when the last has arrived. */
export async function importInParts(file: Blob, onProgress: (fraction: number) => void): Promise<Created> {
  const { parts, last } = planUpload(await readExport(file));
  onProgress(0);
  const url = `${IMPORTS}/${(await unwrap(post<ImportBegun>(IMPORTS))).importId}`;

  // What was sent would hold the server's disk until it expired.
  const cancel = (): Promise<unknown> => fetch(url, { method: "DELETE", keepalive: true }).catch(() => null);
  globalThis.addEventListener?.("pagehide", cancel);
  try {
    for (const [index, { route, body }] of parts.entries()) {
      // A part may be sent twice, so one dropped connection need not cost the whole upload.
      const send = (): Promise<Result<unknown>> => post(`${url}/${route}`, body);
      await unwrap(send().catch(send));
      onProgress((index + 1) / (parts.length + 1));
    }
    const created = await unwrap(post<Created>(`${url}/finish`, last));
    onProgress(1);
    return created;
  } catch (error) {
    await cancel();
    throw error;
  } finally {
    globalThis.removeEventListener?.("pagehide", cancel);
  }
}
