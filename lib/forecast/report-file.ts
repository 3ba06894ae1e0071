import { withoutDirectionCodes } from "@/lib/words/terms";
import type { PeriodReport, ReportTable } from "./report";

export const ABOUT_EXPECTED =
  "Expected is the forecast’s Normal day, for today’s sheets under the rules of the time. For saves, it is the odds of the saves that were rolled.";

function inColumns({ head, rows }: ReportTable): string {
  const all = [head, ...rows];
  const widths = head.map((_, column) => Math.max(...all.map((row) => row[column]?.length ?? 0)));
  const padded = (cell: string, column: number): string => cell[column ? "padStart" : "padEnd"](widths[column] ?? 0);
  return all.map((row) => row.map(padded).join("   ")).join("\n");
}

/** A rule may be named after someone, as "Wren's curse" is. */
function withoutNames(text: string, names: readonly string[]): string {
  const words = names.flatMap((name) => [name, ...name.split(/\s+/).filter((word) => /^\p{Lu}.{2}/u.test(word))]);
  const escaped = words.sort((a, b) => b.length - a.length).map((word) => word.replace(/[$()*+./?[\\\]^{|}]/g, "\\$&"));
  if (escaped.length === 0) return text;
  return text.replace(
    new RegExp(`(?<![\\p{sc=Latin}\\d])(?:${escaped.join("|")})(?![\\p{sc=Latin}\\d])`, "gu"),
    "someone",
  );
}

/** Plain text, so that it reads the same in any mail or chat. `names` are the characters'. */
export function reportAsText(reports: readonly PeriodReport[], names: readonly string[]): string {
  const plain = (text: string): string => withoutNames(withoutDirectionCodes(text), names);
  const parts = reports.map(({ title, changes, sentences, tables }) =>
    [
      `${title}\n${"-".repeat(title.length)}`,
      ...changes.map((change) => plain(`${change}.`)),
      plain(sentences.join(" ")),
      ...tables.map(({ head, rows }) => inColumns({ head, rows: rows.map((row) => row.map(plain)) })),
    ].join("\n\n"),
  );
  return `${[`Incarnum, as one table played it\n\n${ABOUT_EXPECTED}`, ...parts].join("\n\n\n")}\n`;
}
