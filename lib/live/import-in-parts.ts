import { PASSPHRASE_HEADER } from "@/lib/protocol/events";
import { checkFormat, wholeLedgerOf } from "@/lib/protocol/export-envelope";
import type { ImportBegun } from "@/lib/protocol/export-file";
import { decodeJson } from "@/lib/protocol/json-body";
import { BODY_LIMITS, MAX_IMPORT_FILE } from "@/lib/protocol/limits";
import type { Created, Result } from "@/lib/protocol/wire";
import { fetchResult, unwrap } from "./transport";

const PART_BYTES = BODY_LIMITS.importPart - '{"ledger":[]}'.length;

function post<Value>(path: string, body?: string, headers: Record<string, string> = {}): Promise<Result<Value>> {
  return fetchResult(`/api/v1/imports${path}`, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body,
  });
}

/** Runs of entries that each fit one request, with the count of entries up to the end of each. */
function* partsOf(ledger: unknown[]): Generator<{ body: string; done: number }> {
  const encoder = new TextEncoder();
  let lines: string[] = [];
  let bytes = 0;
  for (const [index, entry] of ledger.entries()) {
    const line = JSON.stringify(entry);
    const size = encoder.encode(line).length + 1;
    if (lines.length > 0 && bytes + size > PART_BYTES) {
      yield { body: `{"ledger":[${lines.join(",")}]}`, done: index };
      [lines, bytes] = [[], 0];
    }
    lines.push(line);
    bytes += size;
  }
  if (lines.length > 0) yield { body: `{"ledger":[${lines.join(",")}]}`, done: ledger.length };
}

/** Uploads an export in requests that any host accepts. The campaign appears only when the last has arrived. */
export async function importInParts(
  file: Blob,
  onProgress: (fraction: number) => void,
  passphrase = "",
): Promise<Created> {
  if (file.size > MAX_IMPORT_FILE) {
    throw new Error(`This file is too large: the limit is ${MAX_IMPORT_FILE / 2 ** 20} MB.`);
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error("This file could not be read. Choose it again.");
  });
  const campaign = decodeJson(new Uint8Array(bytes));
  checkFormat(campaign);
  const ledger = wholeLedgerOf(campaign);

  onProgress(0);
  const { importId } = await unwrap(
    post<ImportBegun>("", undefined, { [PASSPHRASE_HEADER]: encodeURIComponent(passphrase) }),
  );
  for (const { body, done } of partsOf(ledger)) {
    // A part may be sent twice, so one dropped connection need not cost the whole upload.
    const send = (): Promise<Result<unknown>> => post(`/${importId}/ledger`, body);
    await unwrap(send().catch(send));
    onProgress(done / (ledger.length + 1));
  }
  const head = JSON.stringify({ ...Object(campaign), ledger: undefined });
  const created = await unwrap(post<Created>(`/${importId}/finish`, head));
  onProgress(1);
  return created;
}
