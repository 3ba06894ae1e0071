import { TokenType } from "@streamparser/json";
import { decodeText } from "./decode-text";
import { parseJson, parseOrExplain } from "./json";
import { closes, tokenReader } from "./json-tokens";
import { MAX_JSON_VALUES } from "./limits";

// Parsed in one go, a year's ledger would stop the server for a second and need several times its size in memory.
// So its entries are only found here, by their brackets, and each run of them is parsed when its turn comes.

type Bytes = Uint8Array<ArrayBuffer>;

/** Consecutive ledger entries, with the commas between them. */
export interface Run {
  bytes: Bytes;
  /** How many line breaks of the file come before it. */
  lines: number;
  /** How many entries the ledger has up to its end. */
  upTo: number;
}

export interface SplitExport {
  /** The file, parsed, with its ledger emptied. */
  rest: unknown;
  runs: Run[];
}

const [NEWLINE, COMMA] = [0x0a, 0x2c];
const BYTES_BETWEEN_PAUSES = 2 ** 18;

/** Where the top-level "ledger" list's entries begin, and each comma or bracket that ends one. It checks no grammar. */
async function findEntries(bytes: Bytes): Promise<{ start: number; ends: number[] }> {
  const ends: number[] = [];
  let place = "before" as "before" | "within" | "after";
  let [start, key] = [0, ""];
  const read = tokenReader(({ token, value, offset }, depth) => {
    if (place === "within" && depth === 2 && (closes(token) || token === TokenType.COMMA)) {
      ends.push(offset);
      if (closes(token)) place = "after";
    } else if (place === "before" && depth === 1) {
      if (token === TokenType.STRING) key = String(value);
      else if (token === TokenType.LEFT_BRACKET && key === "ledger") [place, start] = ["within", offset + 1];
    }
  });
  for (let from = 0; from < bytes.length && place !== "after"; from += BYTES_BETWEEN_PAUSES) {
    if (!read(bytes.subarray(from, from + BYTES_BETWEEN_PAUSES))) break;
    await new Promise((resume) => setTimeout(resume));
  }
  return { start, ends };
}

function lineBreaksIn(bytes: Bytes): number {
  let count = 0;
  for (let at = bytes.indexOf(NEWLINE); at >= 0; at = bytes.indexOf(NEWLINE, at + 1)) count++;
  return count;
}

/** Cuts an export's ledger into runs of at most `runBytes`, or of one entry where that is larger. */
export async function splitExport(file: Bytes, runBytes: number): Promise<SplitExport> {
  const bytes = new TextEncoder().encode(decodeText(file));
  const { start, ends } = await findEntries(bytes);
  const head = bytes.subarray(0, start);
  const linesInHead = lineBreaksIn(head);
  const runs: Run[] = [];
  let [from, lines] = [start, linesInHead];
  for (const [index, end] of ends.entries()) {
    if ((ends[index + 1] ?? Number.POSITIVE_INFINITY) - from <= runBytes) continue;
    const run = bytes.subarray(from, end);
    const isEmptyList = ends.length === 1 && decodeText(run).trim() === "";
    runs.push({ bytes: run, lines, upTo: isEmptyList ? 0 : index + 1 });
    [from, lines] = [end + 1, lines + lineBreaksIn(run)];
  }
  // Line breaks stand in for what is left out, so that a complaint names the file's own line.
  const last = ends.at(-1);
  const tail = bytes.subarray(last === undefined ? start : bytes[last] === COMMA ? last + 1 : last);
  return { rest: parseJson(decodeText(head) + "\n".repeat(lines - linesInHead) + decodeText(tail)), runs };
}

export function entriesOf({ bytes, lines }: Run): unknown[] {
  // Its depth was checked as it was found, and it cannot hold more values than it has bytes.
  const parse = bytes.length > MAX_JSON_VALUES ? parseJson : parseOrExplain;
  return parse(`[${"\n".repeat(lines)}${decodeText(bytes)}]`) as unknown[];
}
