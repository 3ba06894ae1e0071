import type { CSSProperties } from "react";

/** Starts an element's animation this many milliseconds into its moment. A `cue-during` also needs its end. */
export function at(ms: number, until = ms): CSSProperties {
  return { "--at": `${ms}ms`, "--for": `${until - ms}ms` } as CSSProperties;
}
