import { withoutCodeFence, withoutLineAboveJson } from "@/lib/import/copied-text";
import { group, list, number, prose, string, values } from "@/lib/import/lenient";
import { withoutTags } from "@/lib/import/text";
import { parseJson } from "@/lib/protocol/json";
import { type PastedLine, unreadable } from "./lines";
import { withoutLinks } from "./plain-words";

/** Foundry 13 gives a result a name and a description where it had one text. */
const rollTable = group({
  formula: string,
  results: list(group({ text: prose, name: string, description: prose, range: values(number), weight: number })),
});

/** The text, if it is JSON. */
export function jsonIn(text: string): string | null {
  const body = withoutLineAboveJson(withoutCodeFence(text.replace(/^\uFEFF/, "")));
  return /^(\[\s*)?\{\s*"/.test(body.trimStart()) ? body : null;
}

/** A RollTable's export, as the lines of the table that it prints. */
export function foundryLines(json: string): PastedLine[] {
  const { formula, results } = rollTable.parse(parseJson(json));
  if (results.length === 0) throw unreadable("This is JSON, but not one Foundry RollTable. Paste the rows themselves.");
  let last = 0;
  const rows = results.map(({ text, name, description, range, weight = 1 }, index): PastedLine => {
    const [from = last + 1, to = from + weight - 1] = range;
    last = to;
    const parts = (text ? [text] : [name, description]).map((part) => withoutLinks(withoutTags(part)));
    const words = [...new Set(parts)].filter(Boolean).join(": ");
    return {
      place: index + 1,
      whole: words,
      text: words,
      faces: { from, to },
      apart: true,
      joined: false,
      kind: "plain",
    };
  });
  const dice: PastedLine = {
    place: 0,
    whole: formula,
    text: formula,
    faces: null,
    apart: false,
    joined: false,
    kind: "heading",
  };
  return formula ? [dice, ...rows] : rows;
}
