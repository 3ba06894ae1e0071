import type { Stage } from "./stage";

/** One row of the table of targets. */
export interface Verdict {
  measure: string;
  target: string;
  measured: string;
  met: boolean;
}

/** Prints its own figures, and gives its rows. */
export type Measure = (stage: Stage) => Promise<Verdict[]>;

export type Cell = string | number;

/** Every table printed so far, heading first. */
export const printed: string[][][] = [];

export function printTable(heading: string[], rows: Cell[][]): void {
  const text = (cell: Cell): string => (typeof cell === "string" ? cell : cell.toFixed(cell >= 100 ? 0 : 1));
  const cells = [heading, ...rows.map((row) => row.map(text))];
  printed.push([...cells]);
  const widths = heading.map((_, column) => Math.max(...cells.map((row) => row[column]?.length ?? 0)));
  cells.splice(
    1,
    0,
    widths.map((width) => "-".repeat(width)),
  );
  const lines = cells.map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`);
  console.log(`${lines.join("\n")}\n`);
}

/** A target is met only if every one of its labelled ratios meets it. */
export function judge(measure: string, limit: number, side: "less" | "more", ratios: [string, number][]): Verdict {
  return {
    measure,
    target: `${limit}x or ${side}`,
    measured: ratios.map(([label, ratio]) => `${ratio.toFixed(2)}x ${label}`).join(", "),
    met: ratios.every(([, ratio]) => (side === "less" ? ratio <= limit : ratio >= limit)),
  };
}
