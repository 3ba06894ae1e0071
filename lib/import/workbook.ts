import type { WorkSheet } from "@e965/xlsx";
import { strFromU8, unzipSync, zipSync } from "fflate";
import Papa from "papaparse";
import { isRefusal } from "@/lib/refusal";
import { refuseTooLarge, wrongFile } from "./file";
import { MAX_IMPORT_BYTES, MAX_WORKBOOK_CELLS, MAX_WORKBOOK_MERGES, MAX_WORKBOOK_TABS } from "./limits";
import type { OpenedFile } from "./preview";
import { type Tab, tooLarge } from "./sheet/table";

const ZIP_SIGNATURE = "PK\x03\x04";
const CELL_OR_ROW = /<(?:\w+:)?(?:c|row)\s(?:[^<>]{0,500}?\s)?r\s*=\s*["']([A-Z]*)([^"'<>]*)/g;

/** An xlsx workbook's visible tabs, each cell as the sheet shows it. Any other file comes back as it is. */
export async function openFile(bytes: Uint8Array): Promise<OpenedFile> {
  refuseTooLarge(bytes);
  if (strFromU8(bytes.subarray(0, 4), true) !== ZIP_SIGNATURE) return bytes;
  const { read } = await import("@e965/xlsx");
  try {
    const parts = unpack(bytes);
    if (!parts["xl/workbook.xml"]) return bytes;
    refuseHugeGrids(Object.values(parts));
    // Packed again, so that the library sees only the bytes that were counted.
    const book = read(zipSync(parts, { level: 0 }), { dense: true, cellFormula: false, cellHTML: false });
    return book.SheetNames.flatMap((name, index) => {
      const sheet = book.Sheets[name];
      if (!sheet) throw new Error(`The tab ${name} did not parse.`);
      return book.Workbook?.Sheets?.[index]?.Hidden ? [] : tabOf(name, sheet);
    });
  } catch (error) {
    if (isRefusal(error)) throw error;
    throw wrongFile("This workbook or zip archive is damaged or truncated. Save it again, or paste its cells.");
  }
}

/** A small zip can hold gigabytes, so sizes are added up before anything is inflated. */
function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  let [size, tabs] = [0, 0];
  return unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      size += originalSize;
      if (size > MAX_IMPORT_BYTES) throw tooLarge(`${MAX_IMPORT_BYTES / 2 ** 20} MB unpacked, pictures included`);
      if (/^xl\/worksheets\/[^/]+$/.test(name) && ++tabs > MAX_WORKBOOK_TABS)
        throw tooLarge(`${MAX_WORKBOOK_TABS} tabs`);
      return /\.(xml|rels)$/.test(name);
    },
  });
}

function refuseHugeGrids(parts: readonly Uint8Array[]): void {
  let cells = 0;
  for (const part of parts) {
    let [rows, columns] = [0, 1];
    for (const [, letters = "", row] of strFromU8(part).matchAll(CELL_OR_ROW)) {
      rows = Math.max(rows, Number(row));
      columns = Math.max(
        columns,
        [...letters].reduce((index, letter) => index * 26 + letter.charCodeAt(0) - 64, 0),
      );
    }
    cells += rows * columns;
  }
  if (!(cells <= MAX_WORKBOOK_CELLS)) throw tooLarge(`${MAX_WORKBOOK_CELLS / 1e6} million cells, counting empty ones`);
}

function tabOf(name: string, sheet: WorkSheet): Tab {
  const rows = Array.from(sheet["!data"] ?? [], (row) => Array.from(row ?? [], (cell) => cell?.w ?? cell?.v ?? ""));
  const merges = (sheet["!merges"] ?? []).map(({ s, e }) => ({ top: s.r, left: s.c, bottom: e.r, right: e.c }));
  if (merges.length > MAX_WORKBOOK_MERGES) throw tooLarge(`${MAX_WORKBOOK_MERGES} merged ranges in a tab`);
  return { name, text: Papa.unparse(rows, { delimiter: "\t" }), merges };
}
