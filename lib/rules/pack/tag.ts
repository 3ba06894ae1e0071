import { sameName } from "./same-name";

export const MAX_TAGS = 100;
export const MAX_COUNT = 100;

/** When a tag can end. "shortRest" is any rest. */
export const MOMENTS = ["shortRest", "longRest", "dawn"] as const;
export type Moment = (typeof MOMENTS)[number];

/** Words on a character or on the whole table. */
export interface Tag {
  text: string;
  /** Only the DM reads it, and only secret triggers count it. */
  secret?: boolean;
  /** 1 if left out. */
  count?: number;
  /** For a row of a table. The pack says when its own tags end. */
  until?: Moment;
}

export function countIn(tags: readonly Tag[], name: string, withSecrets: boolean): number {
  let total = 0;
  for (const { text, secret, count = 1 } of tags) if ((withSecrets || !secret) && sameName(text, name)) total += count;
  return total;
}
