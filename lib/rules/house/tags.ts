import type { Dice } from "@/lib/dice/dice";
import type { Outcome } from "@/lib/rules/outcome";
import type { RollTable } from "@/lib/rules/pack/pack";
import type { HouseEvent } from "./events";

export const MAX_TAGS = 100;

export interface Tag {
  text: string;
  /** From a secret trigger, so only the DM reads it. */
  secret?: boolean;
}

export function addTag<Who extends { tags: Tag[] }>(who: Who, text: string, secret = false): Outcome<Who, HouseEvent> {
  const has = who.tags.some((tag) => tag.text === text && (tag.secret ?? false) === secret);
  if (!has && who.tags.length >= MAX_TAGS) return { state: who, events: [{ type: "tag", text, did: "full" }] };
  const tags = has ? who.tags : [...who.tags, secret ? { text, secret } : { text }];
  return { state: { ...who, tags }, events: [{ type: "tag", text, did: "added" }] };
}

/** Each row is as likely as the next. */
export function rollRow({ name, rows }: RollTable, dice: Dice, purpose: string): { text: string; event: HouseEvent } {
  const roll = rows.length > 1 ? dice.roll(1, rows.length, purpose) : null;
  return { text: rows[(roll?.total ?? 1) - 1] ?? "", event: { type: "tableRolled", table: name, roll } };
}
