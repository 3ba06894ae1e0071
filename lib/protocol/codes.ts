/** Join, board, personal and recovery codes are at least this long. Their first group, if typed in groups, is shorter. */
const SHORTEST_LINK_CODE = 10;

/** The code in whatever was typed or pasted: a bare code, one in groups, or a link with words round it. */
export function codeIn(text: string): string {
  const fromLink = /\/(?:join|board|recover)\/(.*)/is.exec(text)?.[1] ?? text;
  const groups =
    fromLink
      .replace(/%[\da-f]{2}/gi, " ")
      .replace(/[?#].*/s, "")
      .match(/[a-z\d]+/gi) ?? [];
  const [first = ""] = groups;
  return first.length >= SHORTEST_LINK_CODE ? first : groups.join("");
}
