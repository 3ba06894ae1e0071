import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { filetypemime } from "magic-bytes.js";
import { Refusal } from "@/lib/refusal";
import { beyondFileUrl } from "./beyond/link";
import { MAX_IMPORT_BYTES } from "./limits";

const SAVE_AS_CSV = 'Save the sheet as xlsx or "CSV UTF-8", or copy its cells and paste them.';

/** Common mistakes, by MIME type. An ods or Numbers file is a zip. */
const WRONG_KINDS: [RegExp, string][] = [
  [/pdf/, "This is a PDF, which cannot be imported. Use the character's JSON file, or a sheet saved as CSV."],
  [/^image/, "This is an image, which cannot be imported. Use the character's JSON file, or a sheet saved as CSV."],
  [
    /zip|excel|msword/,
    `This is a document, a zip archive, or a workbook that is locked or is not xlsx (such as xls or ods). ${SAVE_AS_CSV}`,
  ],
];

export function wrongFile(message: string): Refusal {
  return new Refusal("wrong_file", message, 400);
}

export function refuseTooLarge(bytes: Uint8Array): void {
  if (bytes.length > MAX_IMPORT_BYTES) {
    throw new Refusal("file_too_large", `This file is too large: the limit is ${MAX_IMPORT_BYTES / 2 ** 20} MB.`, 413);
  }
}

/** The text of a file that is UTF-8, or UTF-16 with a byte-order mark. */
export function readText(bytes: Uint8Array): string {
  refuseTooLarge(bytes);
  const text = legacyHookDecode(bytes);
  const start = text.slice(0, 4096).trimStart();
  if (text.trim() === "") throw new Refusal("empty_file", "This file is empty.", 400);
  // Short signatures also match text ("BM" is a bitmap), so they are only asked about a file that is not text.
  if (start.startsWith("%PDF-") || isBinary(start)) {
    const types = filetypemime(bytes.subarray(0, 64));
    const known = WRONG_KINDS.find(([pattern]) => types.some((type) => pattern.test(type)));
    throw wrongFile(known?.[1] ?? `This is a binary file, or text in an encoding that cannot be read. ${SAVE_AS_CSV}`);
  }
  if (/^<[!?a-z]/i.test(start)) {
    throw wrongFile("This is a web page or XML, which cannot be imported. Use a JSON file, or a sheet saved as CSV.");
  }
  if (start.startsWith("{\\rtf")) throw wrongFile("This is a rich text (RTF) document. Save it as plain text.");
  refuseLink(start.trimEnd());
  return withoutCodeFence(text);
}

/** The server fetches no address that a user chose, so a link gets the steps to fetch its file. */
function refuseLink(text: string): void {
  const url = beyondFileUrl(text);
  if (url) {
    throw wrongFile(
      `This is a link to D&D Beyond. Set the character's privacy to Public, open ${url} and copy all of that page here.`,
    );
  }
  if (/^https?:\/\/\S+$/i.test(text)) {
    throw wrongFile("This is a link. Download the character or the sheet from it, or copy its cells, and bring that.");
  }
}

/** Compressed data is about a tenth control codes, and a stray one in a cell is far less. */
function isBinary(start: string): boolean {
  return (start.match(/[^\P{Cc}\t-\r]/gu)?.length ?? 0) > start.length / 30;
}

/** Text copied from a chat comes between two lines of backticks. The lines stay, so that row numbers hold. */
function withoutCodeFence(text: string): string {
  return text.trimStart().startsWith("```") ? text.replace(/^```\w*$/gm, "") : text;
}

/** Bytes that are not UTF-8 decode to U+FFFD. They do no harm in a column of notes, but must not reach a name. */
export function refuseGarbled(names: readonly string[]): void {
  const garbled = names.find((name) => name.includes("\uFFFD"));
  if (garbled === undefined) return;
  const message = `The file's encoding is not UTF-8, so "${garbled}" has letters that cannot be read. ${SAVE_AS_CSV}`;
  throw new Refusal("wrong_encoding", message, 400);
}

export function refuseTooMany(count: number, limit: number, what: string): void {
  if (count > limit) {
    throw new Refusal("too_many_rows", `This file has too many ${what}: ${count}, and the limit is ${limit}.`, 413);
  }
}
