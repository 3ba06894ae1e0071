import { Refusal } from "@/lib/refusal";
import { MAX_JSON_DEPTH } from "./limits";

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const OPEN_LIST = 0x5b;
const CLOSE_LIST = 0x5d;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;

/** `JSON.parse` with a depth limit, and with refusals that tell a cut-off file from a damaged one. */
export function parseJson(text: string): unknown {
  refuseDeepNesting(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw explain(text.trimEnd(), error instanceof Error ? error.message : "");
  }
}

/** Checked on the text, so that a million open brackets are refused before anything is built. */
function refuseDeepNesting(text: string): void {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === QUOTE) inString = !inString;
    else if (inString) index += code === BACKSLASH ? 1 : 0;
    else if (code === CLOSE_LIST || code === CLOSE_OBJECT) depth--;
    else if ((code === OPEN_LIST || code === OPEN_OBJECT) && ++depth > MAX_JSON_DEPTH) {
      throw new Refusal("json_too_deep", `This JSON is nested too deeply: the limit is ${MAX_JSON_DEPTH} levels.`, 400);
    }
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
