import { quote } from "@/lib/import/text";
import type { NumberedRow } from "./dice";
import { type Note, type PastedLine, unreadable } from "./lines";

// Text from a PDF breaks where the page did, so a line may go on with the row above, even if it starts with a number.

const isLower = (text: string): boolean => /^[(“"‘']?\p{Ll}/u.test(text);
const isEnded = (text: string): boolean => /[.!?…。][)”"’']*$/.test(text);

/** "10 feet of you." under "1 Thistles sprout within". */
function onlyStartsWithNumber(
  line: PastedLine,
  above: NumberedRow,
  later: readonly PastedLine[],
  all: readonly PastedLine[],
): boolean {
  const { faces, apart, text } = line;
  if (!faces || apart) return false;
  const starts = (lines: readonly PastedLine[], face: number): boolean =>
    lines.some((each) => each.faces?.from === face);
  const runsOn = !isEnded(above.text) && isLower(text) && !isLower(above.text);
  if (faces.from === above.to + 1) {
    if (starts(later, faces.from)) return isLower(text) || !isEnded(above.text);
    return runsOn && above.text !== "" && !starts(later, faces.to + 1);
  }
  if (runsOn) return true;
  // Columns that were read across put rows out of order, but each still follows some other row.
  const others = all.filter((each) => each !== line);
  const hasPlace = !starts(others, faces.from) && others.some((each) => each.faces?.to === faces.from - 1);
  return !hasPlace && !isEnded(above.text) && starts(later, above.to + 1);
}

/** A line with no number could also be a heading, or a row that lost its number. */
function goesOn({ whole }: PastedLine, above: NumberedRow, later: readonly PastedLine[]): boolean {
  if (above.text === "" || isLower(whole)) return true;
  const next = later.findIndex(({ faces }) => faces);
  const rest = next < 0 ? later : later.slice(0, next);
  const endsSentence = isEnded(rest.at(-1)?.whole ?? whole);
  const isBetweenRows = later.some(({ faces }) => faces?.from === above.to + 1);
  return isBetweenRows ? endsSentence || !isEnded(above.text) : endsSentence && !isEnded(above.text);
}

/** A number between two rows that follow each other, and far past the table's last. */
function isPageNumber(line: PastedLine, above: NumberedRow, all: readonly PastedLine[]): boolean {
  const others = all.flatMap((each) => (each === line ? [] : (each.faces ?? [])));
  const { from = 0, to } = line.faces ?? {};
  const next = all.slice(all.indexOf(line)).find((each) => each !== line && each.faces)?.faces?.from;
  return !line.apart && from === to && next === above.to + 1 && others.every((faces) => faces.to + 1 < from);
}

/** Each numbered line with the lines that go on from it. */
export function joinWrapped(lines: readonly PastedLine[], note: Note): NumberedRow[] {
  const rows: NumberedRow[] = [];
  const doubtful: number[] = [];
  for (const [at, line] of lines.entries()) {
    const [above, later] = [rows.at(-1), lines.slice(at + 1)];
    if (!above || (line.faces && !onlyStartsWithNumber(line, above, later, lines))) {
      if (above && isPageNumber(line, above, lines))
        throw unreadable(
          `Line ${line.place}, ${quote(line.whole)}, looks like the foot of a page. Remove it, and any title beside it.`,
        );
      rows.push({ line, text: line.text, from: 0, to: 0, ...line.faces });
    } else if (line.faces || goesOn(line, above, later)) {
      if (above.text !== "" && !isLower(line.whole)) doubtful.push(line.place);
      above.text = `${above.text}${/\p{L}-$/u.test(above.text) ? "" : " "}${line.whole}`.trim();
    } else {
      throw unreadable(
        `Line ${line.place}, ${quote(line.whole)}, has no number. Give it one, join it to the line above, or remove it.`,
      );
    }
  }
  if (doubtful.length === 1) note(`Line ${doubtful[0]} was joined to the row above it.`);
  else if (doubtful.length > 1) note(`Lines ${doubtful.join(", ")} were joined to the rows above them.`);
  return rows;
}
