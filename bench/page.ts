const rowOf = (cells: string[]): string => `| ${cells.join(" | ")} |`;

/**
 * Puts new figures into the tables of a Markdown page. A table is found by its first heading and a row by its first
 * cell, so one measure can be taken again without the rest. A table that the page does not have is left out.
 */
export function withFigures(page: string, tables: string[][][]): string {
  const lines = page.split("\n");
  for (const [heading = [], ...rows] of tables) {
    const start = lines.findIndex((line) => line.startsWith(`| ${heading[0]} |`));
    if (start < 0) continue;
    for (const row of rows) {
      let at = start + 2;
      while (lines[at]?.startsWith("|") && !lines[at]?.startsWith(`| ${row[0]} |`)) at++;
      lines.splice(at, lines[at]?.startsWith("|") ? 1 : 0, rowOf(row));
    }
  }
  return lines.join("\n");
}
