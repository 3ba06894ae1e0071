import { asUtf8, decodeUntrustedJson } from "./json-body";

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

const [QUOTE, BACKSLASH, COMMA, SPACE, NEWLINE] = [0x22, 0x5c, 0x2c, 0x20, 0x0a];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];
const BYTES_BETWEEN_PAUSES = 2 ** 20;
const LEDGER_KEY = new TextEncoder().encode('"ledger"');

/** Finds the entries of the top-level "ledger" list. It checks nothing: JSON.parse sees every byte later. */
class LedgerFinder {
  readonly runs: Run[] = [];
  /** Where the entries begin, and where those in `runs` end. */
  readonly found = { start: 0, end: 0, lines: 0 };
  private place: "before" | "within" | "after" = "before";
  private index = 0;
  private depth = 0;
  private lines = 0;
  private inString = false;
  private lastString = 0;
  private entries = 0;
  private entryBegun = false;
  /** The run being gathered, and the comma after its latest entry. */
  private run = { start: 0, lines: 0 };
  private comma = { index: 0, lines: 0 };

  constructor(
    private readonly bytes: Bytes,
    private readonly runBytes: number,
  ) {}

  /** Reads on for a while, and says whether there is more. */
  advance(): boolean {
    const { bytes } = this;
    const stop = Math.min(bytes.length, this.index + BYTES_BETWEEN_PAUSES);
    for (; this.index < stop && this.place !== "after"; this.index++) {
      const byte = bytes[this.index] as number;
      if (this.inString) {
        if (byte === BACKSLASH) this.index++;
        else if (byte === QUOTE) this.inString = false;
        // A quote is missing, so what follows is left for JSON.parse to complain of.
        else if (byte === NEWLINE) this.place = "after";
      } else if (byte > SPACE) this.meet(byte);
      else if (byte === NEWLINE) this.lines++;
    }
    return this.index < bytes.length && this.place !== "after";
  }

  private meet(byte: number): void {
    const closes = byte === CLOSE_LIST || byte === CLOSE_OBJECT;
    if (this.place === "within" && this.depth === 2) {
      if (closes || byte === COMMA) this.endEntry(closes);
      else this.entryBegun = true;
    }
    if (byte === QUOTE) {
      this.inString = true;
      this.lastString = this.index;
    } else if (closes) this.depth--;
    else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
      if (++this.depth === 2 && byte === OPEN_LIST && this.followsLedgerKey()) this.beginLedger();
    }
  }

  private followsLedgerKey(): boolean {
    return LEDGER_KEY.every((byte, offset) => this.bytes[this.lastString + offset] === byte);
  }

  private beginLedger(): void {
    this.place = "within";
    this.run = { start: this.index + 1, lines: this.lines };
    Object.assign(this.found, { start: this.index + 1, end: this.index + 1 });
  }

  private endEntry(last: boolean): void {
    const here = { index: this.index, lines: this.lines };
    if (this.index - this.run.start > this.runBytes && this.comma.index > this.run.start) this.endRun(this.comma);
    if (this.entryBegun) this.entries++;
    this.entryBegun = false;
    this.comma = here;
    if (!last) return;
    this.endRun(here);
    this.found.end = here.index;
    this.place = "after";
  }

  private endRun({ index, lines }: { index: number; lines: number }): void {
    this.runs.push({ bytes: this.bytes.subarray(this.run.start, index), lines: this.run.lines, upTo: this.entries });
    this.found.end = index + 1;
    this.found.lines += lines - this.run.lines;
    this.run = { start: index + 1, lines };
  }
}

/** Line breaks stand in for what is left out, so that a complaint names the file's own line. */
function parseAround(before: Uint8Array, lines: number, ...after: Uint8Array[]): unknown {
  const parts = [before, new Uint8Array(lines).fill(NEWLINE), ...after];
  const joined = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return decodeUntrustedJson(joined);
}

/** Cuts an export's ledger into runs of at most `runBytes`, or of one entry where that is larger. */
export async function splitExport(file: Bytes, runBytes: number): Promise<SplitExport> {
  const bytes = asUtf8(file);
  const finder = new LedgerFinder(bytes, runBytes);
  while (finder.advance()) await new Promise((resume) => setTimeout(resume));
  const { start, end, lines } = finder.found;
  return { rest: parseAround(bytes.subarray(0, start), lines, bytes.subarray(end)), runs: finder.runs };
}

export function entriesOf({ bytes, lines }: Run): unknown[] {
  return parseAround(Uint8Array.of(OPEN_LIST), lines, bytes, Uint8Array.of(CLOSE_LIST)) as unknown[];
}
