import { Lexer, type Token } from "marked";
import { tidy } from "@/lib/import/text";

/** Far more than a row holds. Longer text is refused anyway, and could be slow to parse. */
const MAX_MARKED_UP = 2000;

/** Obsidian's `[[Page#Part|words]]`, Foundry's `@UUID[…]{words}` and its rolls, and `{@spell name|book}`. A bar in one does not part cells. */
export function withoutLinks(text: string): string {
  return text
    .replace(
      /\[\[\/\w+ ([^[\]\n#]{1,100})(?:#[^[\]\n]{0,100})?\]\](?:\{([^{}\n]{1,200})\})?/g,
      (_, roll, label) => label ?? roll,
    )
    .replace(/!?\[\[(?:[^[\]\n]{0,200}[|#])?([^[\]|#\n]{1,200})\]\]/g, "$1")
    .replace(
      /(?<!\\)\{@\w+ ([^{}|\n]{1,200})(?:\|[^{}|\n]{0,100})?(?:\|([^{}|\n]{1,200}))?\}/g,
      (_, name, label) => label ?? name,
    )
    .replace(/@\w+\[[^[\]\n]{1,200}\]\{([^{}\n]{1,200})\}/g, "$1");
}

function wordsIn(tokens: readonly Token[]): string {
  return tokens
    .map((token) => {
      if (token.type === "br" || /^<br ?\/?>$/i.test(token.raw)) return " ";
      if (/^<\/?(b|i|u|em|strong)>$/i.test(token.raw)) return "";
      if ("tokens" in token && token.tokens) return wordsIn(token.tokens);
      return token.type === "escape" || token.type === "codespan" ? token.text : token.raw;
    })
    .join("");
}

/** A cell without Markdown's stars and links, Homebrewery's braces or Obsidian's block id. */
export function plainWords(cell: string): string {
  const line = tidy(cell);
  if (line.length > MAX_MARKED_UP) return line;
  const markdown = line
    .replace(/ \^[a-z][\w-]*$/i, "")
    .replace(/(?<!\\)`dice: ?([^`]+)`/g, "$1")
    .replace(/\{\{\S* ([^{}]*)\}\}/g, "$1")
    .replace(/(?<!\\)&(nb|em|en)sp;/g, " ")
    // The stars in "1d4*10 or 2*5" multiply.
    .replace(/(?<=\d)\*(?=\d)/g, "\\*");
  return tidy(wordsIn(Lexer.lexInline(markdown, { gfm: false })));
}

/** Text that reads back as itself. */
export function withMarksEscaped(text: string): string {
  return plainWords(withoutLinks(text)) === text ? text : text.replace(/[\\*_`[\]{}<^&]/g, "\\$&");
}
