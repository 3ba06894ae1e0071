import { strFromU8, unzipSync } from "fflate";
import Papa from "papaparse";
import readXlsxFile from "read-excel-file/universal";
import { isRefusal } from "@/lib/refusal";
import { refuseTooLarge, wrongFile } from "./file";
import { MAX_IMPORT_BYTES, MAX_WORKBOOK_CELLS, MAX_WORKBOOK_TABS } from "./limits";
import type { OpenedFile } from "./preview";
import { type Tab, tooLarge } from "./sheet/table";

const ZIP_SIGNATURE = "PK\x03\x04";
const CELL_OR_ROW = /<(?:\w+:)?(?:c|row)\s(?:[^<>]{0,500}?\s)?r\s*=\s*["']([A-Z]*)([^"'<>]*)/g;

/** An xlsx workbook's tabs, as tab-separated text. Any other file comes back as it is. */
export async function openFile(bytes: Uint8Array): Promise<OpenedFile> {
  refuseTooLarge(bytes);
  if (strFromU8(bytes.subarray(0, 4), true) !== ZIP_SIGNATURE) return bytes;
  try {
    const parts = unpack(bytes);
    if (!parts["xl/workbook.xml"]) return bytes;
    refuseHugeGrids(Object.values(parts));
    return (await readXlsxFile(bytes)).map(({ sheet, data }): Tab => ({ name: sheet, text: textOf(data) }));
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
      return name.endsWith(".xml");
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

/** A spreadsheet turns a typed "4/6" into a date. Written as one, it is named as not understood and never misread. */
function textOf(rows: readonly unknown[][]): string {
  const cellOf = (value: unknown): unknown => (value instanceof Date ? value.toISOString().slice(0, 10) : value);
  return Papa.unparse(
    rows.map((row) => row.map(cellOf)),
    { delimiter: "\t" },
  );
}
