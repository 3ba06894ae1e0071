const LIST = /^([\s|"]*)(\d{1,3}(?: ?(?:[,/&]|or|and) ?\d{1,3})+)(?=[\s|":.)]|$)/;
const PERCENT = /^([\s|"]*\d{1,3})%?( ?[-–—] ?\d{1,3})?%/;
const STRICT = /^([\s|"]*)([<>]) ?(\d{1,3})\b/;
const START = /^[\s|"]*≤?(\d{1,3})(?: ?[-–—] ?(\d{1,3}))?(?=[\s|":.)+]|$)/;

function asRange(line: string): string {
  return line
    .replace(PERCENT, "$1$2")
    .replace(STRICT, (_, lead, sign, face) => lead + (sign === "<" ? `≤${Number(face) - 1}` : `${Number(face) + 1}+`))
    .replace(LIST, (written, lead, list: string) => {
      const faces = list.split(/\D+/).map(Number);
      const countsUp = faces.every((face, at) => face === (faces[0] ?? 0) + at);
      return countsUp ? `${lead}${faces[0]}-${faces.at(-1)}` : written;
    });
}

/** The places of the lines that take up the numbers where the last such line left off. */
function runIn(lines: readonly string[]): number[] {
  let next: number | undefined;
  return lines.flatMap((line, at) => {
    const [, from, to = from] = START.exec(line) ?? [];
    if (from === undefined || Number(from) !== (next ?? Number(from))) return [];
    next = Number(to) + 1;
    return at;
  });
}

/**
 * "1 or 2", "3, 4", "51–100%" and "<3" as plain ranges. A row's own words may start so too, as in "1/2 speed" or the
 * CSV "1,2 bandits", so a line is rewritten only where that makes the rows count up further.
 */
export function withPlainRanges(lines: readonly string[]): string[] {
  const rewritten = lines.map(asRange);
  const run = new Set(runIn(rewritten));
  const asWritten = runIn(lines.map((line) => line.replace(/[,;]/, " ")));
  const isBetter = run.size > Math.max(1, asWritten.length);
  return lines.map((line, at) => (isBetter && run.has(at) ? (rewritten[at] ?? line) : line));
}
