// A shared pack travels in a link's fragment, which no server sees. So the link's own host does not matter.

export const SHARED_RULES_PATH = "/rules/shared";

export function fragmentFor(packed: string): string {
  return `#rules=${packed}`;
}

/** The packed rules in a pasted link, whatever stands round it, or null. */
export function packedIn(text: string): string | null {
  return /(?:#|%23)rules(?:=|%3D)([\w-]*)/i.exec(text)?.[1] ?? null;
}

/** Where this server shows the rules in a pasted link, or null if it is another kind of link. */
export function sharedRulesPath(text: string): string | null {
  const packed = packedIn(text);
  return packed === null ? null : SHARED_RULES_PATH + fragmentFor(packed);
}
