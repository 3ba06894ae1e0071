import { filetypemime } from "magic-bytes.js";
import { decodeText } from "@/lib/protocol/decode-text";
import { Refusal } from "@/lib/refusal";
import { beyondFileUrl } from "./beyond/link";
import { withoutCodeFence } from "./copied-text";
import { MAX_IMPORT_BYTES } from "./limits";

const SAVE_AS_CSV = 'Save the sheet as xlsx or "CSV UTF-8", or copy its cells and paste them.';

/** Common mistakes, by MIME type. An ods or Numbers file is a zip. Short signatures are left out: "BM" may begin a name. */
const WRONG_KINDS: [RegExp, string][] = [
  [/pdf/, "This is a PDF, which cannot be imported. Use the character's JSON file, or a sheet saved as CSV."],
  [
    /^image\/(png|jpeg|gif|webp|hei|avif)/,
    "This is an image, which cannot be imported. Use the character's JSON file, or a sheet saved as CSV.",
  ],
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

/** The text of a file, unless it is of a kind that people bring by mistake. */
export function readText(bytes: Uint8Array): string {
  refuseTooLarge(bytes);
  const types = filetypemime(bytes.subarray(0, 64));
  const known = WRONG_KINDS.find(([pattern]) => types.some((type) => pattern.test(type)));
  if (known) throw wrongFile(known[1]);
  const text = decodeText(bytes);
  const start = text.slice(0, 4096).trimStart();
  if (text.trim() === "") throw new Refusal("empty_file", "This file is empty.", 400);
  if (start.slice(0, 16).includes("\0"))
    throw wrongFile(`This is a binary file, or text in an encoding that cannot be read. ${SAVE_AS_CSV}`);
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

export function refuseTooMany(count: number, limit: number, what: string): void {
  if (count > limit) {
    throw new Refusal("too_many_rows", `This file has too many ${what}: ${count}, and the limit is ${limit}.`, 413);
  }
}
