import { decodeHTML } from "entities";

/** One line that Postgres can store: no control codes, invisible marks or halves of a pair. */
export function tidy(text: string): string {
  return text
    .toWellFormed()
    .replace(/[\u200B\u200E\u200F\u2060\uFEFF]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .normalize("NFC");
}

export function shorten(text: string, length = 60): string {
  const line = tidy(text);
  return line.length > length ? `${line.slice(0, length - 1).replace(/\p{Cs}$/u, "")}…` : line;
}

/** The words of a description, without its markup. */
export function withoutTags(html: string): string {
  return tidy(decodeHTML(html.replace(/<[^<>]*>/g, " ")).replaceAll("’", "'"));
}

export function quote(text: string): string {
  return `"${shorten(text)}"`;
}

/** The words of a label, whatever its case, accents and punctuation: "Max. HP" and "maxHp" give the same two. */
export function wordsOf(text: string): string[] {
  const spaced = text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2");
  return spaced.toLowerCase().match(/\p{L}+|\d+/gu) ?? [];
}
