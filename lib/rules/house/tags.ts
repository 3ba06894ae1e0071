import type { Dice } from "@/lib/dice/dice";
import { diceOfTable, rollTableDice } from "@/lib/dice/table-dice";
import type { Outcome } from "@/lib/rules/outcome";
import { findNamed, type HouseRules, type RollTable } from "@/lib/rules/pack/pack";
import { sameName } from "@/lib/rules/pack/same-name";
import { MAX_COUNT, MAX_TAGS, type Moment, type Tag } from "@/lib/rules/pack/tag";
import type { HouseEvent } from "./events";

/** A character, or the table. */
export interface Tagged {
  tags: Tag[];
}

/** `secret` says whether the tag or the table that it tells of is one. */
export type TagEvent = HouseEvent & { secret?: boolean };

type Listed = Pick<HouseRules, "tags">;

/** An open tag and a secret one of the same name are kept apart. */
export function findTag({ tags }: Tagged, { text, secret = false }: Tag): Tag | undefined {
  return tags.find((tag) => sameName(tag.text, text) && (tag.secret ?? false) === secret);
}

export function countOn(who: Tagged, tag: Tag): number {
  const found = findTag(who, tag);
  return found ? (found.count ?? 1) : 0;
}

/** Sets a tag's count. At 0 it goes. */
export function setCount<Who extends Tagged>(
  who: Who,
  tag: Tag,
  wanted: number,
  rules: Listed,
): Outcome<Who, TagEvent> {
  const [old, from, count] = [findTag(who, tag), countOn(who, tag), Math.max(0, Math.min(MAX_COUNT, wanted))];
  const text = findNamed(rules.tags, tag.text)?.name ?? old?.text ?? tag.text;
  const { secret = false, until = old?.until } = tag;
  if (!old && count === 0) return { state: who, events: [] };
  if (!old && who.tags.length >= MAX_TAGS) return { state: who, events: [{ type: "tag", text, did: "full", secret }] };

  const counted = count > 1 && { count };
  const now: Tag = { text, ...(secret && { secret }), ...counted, ...(until && { until }) };
  const others = count === 0 ? [] : [now];
  const tags = old ? who.tags.flatMap((each) => (each === old ? others : each)) : [...who.tags, now];
  const did = count === 0 ? "removed" : count < from ? "lowered" : "added";
  const event: TagEvent = { type: "tag", text, did, ...(did === "lowered" ? { count } : counted), secret };
  return { state: count === from && until === old?.until ? who : { ...who, tags }, events: [event] };
}

/** Puts a tag on, and adds nothing to one that is there. */
export function putOn<Who extends Tagged>(who: Who, tag: Tag, rules: Listed): Outcome<Who, TagEvent> {
  return setCount(who, tag, Math.max(1, countOn(who, tag)), rules);
}

export function endOf({ text, until }: Tag, rules: Listed): Moment | undefined {
  return until ?? findNamed(rules.tags, text)?.until;
}

function endsAt(tag: Tag, moment: Moment, rules: Listed): boolean {
  const end = endOf(tag, rules);
  return end === moment || (end === "shortRest" && moment === "longRest");
}

/** Ends what was there `before` the moment's triggers. What those gave lasts until the next such moment. */
export function endTags<Who extends Tagged>(
  who: Who,
  before: Tagged,
  moment: Moment,
  rules: Listed,
): Outcome<Who, TagEvent> {
  const ended: Outcome<Who, TagEvent> = { state: who, events: [] };
  for (const tag of before.tags) {
    if (!endsAt(tag, moment, rules)) continue;
    const { state, events } = setCount(ended.state, tag, countOn(who, tag) - (tag.count ?? 1), rules);
    ended.state = state;
    for (const event of events)
      ended.events.push(event.type === "tag" && event.did === "removed" ? { ...event, did: "ended" } : event);
  }
  return ended;
}

export function rollRow(table: RollTable, dice: Dice): { text: string; event: HouseEvent } {
  const tableDice = diceOfTable(table);
  const rolled = rollTableDice(tableDice, dice, "row");
  const [roll = null] = rolled.rolls;
  const more = roll && (rolled.rolls.length > 1 || rolled.flat !== 0) && { rolled };
  return {
    text: table.rows[tableDice.results.indexOf(rolled.total)] ?? "",
    event: { type: "tableRolled", table: table.name, roll, ...more },
  };
}

/** A row with an end adds to its count, so that if it is rolled again just as it ends, one copy stays. */
export function keepRow<Who extends Tagged>(
  who: Who,
  row: Tag,
  { until }: RollTable,
  rules: Listed,
): Outcome<Who, TagEvent> {
  if (until === "told")
    return { state: who, events: [{ type: "tag", text: row.text, did: "told", secret: row.secret }] };
  return until ? setCount(who, { ...row, until }, countOn(who, row) + 1, rules) : putOn(who, row, rules);
}
