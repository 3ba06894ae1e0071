import { endTags, type TagEvent, type Tagged } from "@/lib/rules/house/tags";
import type { Outcome } from "@/lib/rules/outcome";
import type { Moment } from "@/lib/rules/pack/tag";
import type { Turn } from "../turn";

/** Who has a tag: a character's id, or null for the whole table. */
export type Holder = string | null;

export function taggedAs(turn: Turn, holder: Holder): Tagged {
  return holder === null ? turn.state.table : turn.character(holder);
}

/** Takes a change of tags into the campaign. Only the DM is told of a secret one. */
export function applyTags(turn: Turn, holder: Holder, { state: { tags }, events }: Outcome<Tagged, TagEvent>): void {
  const who = holder === null ? undefined : turn.character(holder);
  if (tags !== taggedAs(turn, holder).tags) {
    if (who) turn.put("characters", { ...who, tags });
    else turn.set("table", { tags });
  }
  for (const { secret, ...event } of events) turn.tell(event, who, secret ? { sight: "dm" } : {});
}

/** Ends the tags that last until this moment, of those that the holder had `before` it. */
export function endTagsOf(turn: Turn, holder: Holder, before: Tagged, moment: Moment): void {
  if (before.tags.length > 0) applyTags(turn, holder, endTags(taggedAs(turn, holder), before, moment, turn.rules));
}
