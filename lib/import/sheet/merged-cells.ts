/** Cells that a workbook shows as one. Rows and columns count from 0. */
export interface Merge {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

interface Line {
  /** Counted from 0, with the empty rows. */
  row: number;
  cells: string[];
}

/** Where the header and the names are, as indexes into the lines and their cells. */
interface Layout {
  across: boolean;
  headerAt: number;
  nameAt: number;
}

/** A value merged over several characters is given to each. Merged names, titles and headers still count once. */
export function fillMerged(lines: Line[], merges: readonly Merge[], { across, headerAt, nameAt }: Layout): void {
  const indexOfRow = new Map(lines.map(({ row }, index) => [row, index]));
  for (const { top, left, bottom, right } of merges) {
    const at = indexOfRow.get(top) ?? -1;
    const first = lines[at];
    const value = first?.cells[left];
    if (!first || !value) continue;
    if (across && at !== nameAt && left > headerAt) {
      const names = lines[nameAt]?.cells ?? [];
      for (let column = left + 1; column <= right && column < names.length; column++) {
        if (names[column]) first.cells[column] = value;
      }
    } else if (!across && left !== nameAt && at > headerAt) {
      for (const { row, cells } of lines.slice(at + 1, at + 1 + bottom - top)) {
        if (row <= bottom && cells[nameAt]) cells[left] = value;
      }
    }
  }
}
