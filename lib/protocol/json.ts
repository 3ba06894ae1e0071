import { TokenType } from "@streamparser/json";
import { Refusal } from "@/lib/refusal";
import { opens, tokenReader } from "./json-tokens";
import { MAX_JSON_VALUES } from "./limits";

/** For JSON from a stranger. A hundred megabytes of `{},` would take gigabytes to parse, so values are counted first. */
export function parseJson(text: string): unknown {
  let values = 0;
  tokenReader(({ token }) => {
    if ((token === TokenType.COMMA || opens(token)) && ++values > MAX_JSON_VALUES) {
      throw new Refusal("too_large", `This is too large: the limit is ${MAX_JSON_VALUES / 1e6} million values.`, 413);
    }
  })(text);
  return parseOrExplain(text);
}

/** `JSON.parse`, with refusals that tell a cut-off file from a damaged one. */
export function parseOrExplain(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw explain(text.trimEnd(), error instanceof Error ? error.message : "");
  }
}

function explain(text: string, complaint: string): Refusal {
  if (text === "") return new Refusal("json_empty", "This is empty, where JSON was expected.", 400);
  const position = Number(/at position (\d+)/.exec(complaint)?.[1]);
  if (complaint.startsWith("Unexpected end") || position >= text.length) {
    const message = "This JSON is truncated: it stops before its end. Save or copy the whole of it again.";
    return new Refusal("json_truncated", message, 400);
  }
  const where = Number.isNaN(position) ? "" : `: it goes wrong on line ${lineAt(text, position)}`;
  return new Refusal("json_invalid", `This is not valid JSON${where}.`, 400);
}

function lineAt(text: string, position: number): number {
  let line = 1;
  for (let index = 0; index < position; index++) if (text[index] === "\n") line++;
  return line;
}
