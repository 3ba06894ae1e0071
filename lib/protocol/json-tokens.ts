import { type ParsedTokenInfo, Tokenizer, TokenType } from "@streamparser/json";
import { isRefusal, Refusal } from "@/lib/refusal";
import { MAX_JSON_DEPTH } from "./limits";

/** With no buffer, a long string or number would be built a letter at a time. */
const BUFFERS = { stringBufferSize: 4096, numberBufferSize: 4096 };

export function opens(token: TokenType): boolean {
  return token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET;
}

export function closes(token: TokenType): boolean {
  return token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET;
}

/**
 * Shows `meet` each token and how many brackets were open before it, and refuses deep nesting before anything is built.
 * Returns a function that takes the next piece of JSON. That gives false at a fault, which is left for `JSON.parse` to explain.
 */
export function tokenReader(
  meet: (token: ParsedTokenInfo, depth: number) => void,
): (piece: Uint8Array | string) => boolean {
  const tokenizer = new Tokenizer(BUFFERS);
  let depth = 0;
  tokenizer.onToken = (met) => {
    meet(met, depth);
    if (closes(met.token)) depth--;
    else if (opens(met.token) && ++depth > MAX_JSON_DEPTH) {
      throw new Refusal("json_too_deep", `This JSON is nested too deeply: the limit is ${MAX_JSON_DEPTH} levels.`, 400);
    }
  };
  return (piece) => {
    try {
      tokenizer.write(piece);
      return true;
    } catch (error) {
      if (isRefusal(error)) throw error;
      return false;
    }
  };
}
