import type { CSSProperties } from "react";

/** Starts an element's animation this many milliseconds into its moment. */
export function at(ms: number): CSSProperties {
  return { "--at": `${ms}ms` } as CSSProperties;
}
