import { hasJoinedTheVoid, type Track } from "@/lib/rules/corruption/track";
import type { Soul } from "@/lib/rules/incarnum/soul";
import { holdsFor } from "@/lib/rules/pack/evaluate";
import type { Circumstances } from "@/lib/rules/pack/names";
import type { HouseRules, Trigger, When } from "@/lib/rules/pack/pack";
import type { Tag } from "@/lib/rules/pack/tag";
import { tagsInPlay, usesAmount } from "@/lib/rules/pack/uses";
import type { HouseEvent } from "./events";

// What sets triggers off, and in what order they fire.

/** All that a trigger knows of a character. */
export interface Bearer extends Soul, Track {
  /** The names of the triggers that the DM has given to this character. */
  bears: string[];
}

/** Something that has just happened to a character. `amount` is the Incarnum or hit points that it took or gave. */
export type Occasion = { amount?: number } & (
  | { when: Exclude<When, "fallsBelow" | "tapped"> }
  | { when: "fallsBelow"; from: number; to: number }
  | { when: "tapped"; name: string }
);

export interface TriggerContext extends Pick<Circumstances, "level" | "chosen"> {
  rules: HouseRules;
  /** The rule sets that this character plays. A step from another passes them by. */
  plays: { incarnum: boolean; corruption: boolean };
  /** Neither away nor hidden. */
  atTable: boolean;
}

/** A trigger's place in the pack, and the amount of what set it off, or 0 if the trigger has no use for that. */
type Due = readonly [place: number, amount: number];

/** One character part-way through the triggers of one command. */
export interface Run<Who extends Bearer = Bearer> {
  who: Who;
  /** Lowest place first. */
  due: readonly Due[];
  fired: readonly number[];
}

/** The tags that can move a number, for the odds. */
function tagsKey(tags: readonly Tag[], rules: HouseRules): string {
  const inPlay = tagsInPlay(rules);
  if (inPlay.size === 0) return "";
  const counts = tags.flatMap(({ text, secret = false, count = 1, until }) =>
    inPlay.has(text.toLowerCase()) ? JSON.stringify([text.toLowerCase(), secret, count, until]) : [],
  );
  return counts.sort().join();
}

/** What differs between two states of a character, for the odds. Mere words, as in a Mutation, move no number. */
export function changeKey(who: Bearer, from: object, rules: HouseRules): string {
  let key = tagsKey(who.tags, rules);
  for (const field in who) {
    const value = who[field as keyof Bearer];
    if (value !== from[field as keyof object] && field !== "tags" && field !== "mutations")
      key += ` ${field} ${JSON.stringify(value)}`;
  }
  return key;
}

export function reaches(trigger: Trigger, who: Pick<Bearer, "bears">): boolean {
  return trigger.for !== "bearers" || who.bears.includes(trigger.name);
}

export function isPastTriggers(who: Bearer): boolean {
  return who.dead || hasJoinedTheVoid(who);
}

/** How far the first of these events to move Incarnum moved it. */
function incarnumMovedIn(events: readonly { type: string }[]): number {
  const moved = (events as readonly HouseEvent[]).find((event) => event.type === "incarnum");
  return moved ? Math.abs(moved.to - moved.from) : 0;
}

export function occasionsIn(events: readonly { type: string }[]): Occasion[] {
  return (events as readonly HouseEvent[]).flatMap((event, index): Occasion | [] => {
    switch (event.type) {
      case "incarnum":
        return { when: "fallsBelow", from: event.from, to: event.to, amount: event.from - event.to };
      case "hp":
        return event.to === 0 && event.from > 0 ? { when: "droppedToZeroHp", amount: event.from } : [];
      case "marked":
        return event.cause === "fumble" ? { when: "fumbled" } : [];
      // The loss comes just before a Possession, and the gain just after a Release.
      case "possessed":
        return { when: "possessed", amount: incarnumMovedIn(events.slice(index - 1)) };
      case "released":
        return { when: "released", amount: incarnumMovedIn(events.slice(index)) };
      default:
        return event.type === "mutation" ? { when: "mutation" } : [];
    }
  });
}

/** What a cast sets off. `succeeded` is null for a Strain that has no save. */
export function castOccasions(
  level: number,
  strain: { succeeded: boolean | null; events: readonly { type: string }[] } | null,
): Occasion[] {
  const amount = incarnumMovedIn(strain?.events ?? []);
  return [
    ...(level > 0 ? [{ when: "cast", amount } as const] : []),
    ...(strain ? [{ when: "strained", amount } as const] : []),
    ...(strain?.succeeded === false ? [{ when: "failedStrain", amount } as const] : []),
  ];
}

function answers({ when, below = 0, name }: Trigger, occasion: Occasion): boolean {
  if (occasion.when !== when) return false;
  if (occasion.when === "fallsBelow") return occasion.from >= below && occasion.to < below;
  return occasion.when !== "tapped" || occasion.name === name;
}

/** Adds the triggers that these occasions set off. None fires twice, so a chain always ends. */
export function setOff<Who extends Bearer>(run: Run<Who>, occasions: readonly Occasion[], rules: HouseRules): Run<Who> {
  if (occasions.length === 0) return run;
  const due = [...run.due];
  rules.triggers.forEach((trigger, place) => {
    const cause = occasions.find((each) => answers(trigger, each));
    if (!cause || !reaches(trigger, run.who) || run.fired.includes(place) || due.some(([at]) => at === place)) return;
    due.push([place, usesAmount(trigger) ? (cause.amount ?? 0) : 0]);
  });
  return due.length === run.due.length ? run : { ...run, due: due.sort(([a], [b]) => a - b) };
}

/** Whether a trigger's `while` and `if` let it fire for this character now. */
export function isLit(trigger: Trigger, who: Bearer, rules: HouseRules, circumstances: Circumstances = {}): boolean {
  if (trigger.while === "possessed" && !who.possessed) return false;
  return trigger.if === undefined || holdsFor(trigger.if, who, rules, { ...circumstances, secret: trigger.secret });
}

/** The next trigger to fire, and the run as it starts. One whose test fails has not had its firing. */
export function nextTrigger<Who extends Bearer>(
  run: Run<Who>,
  { rules, level, chosen }: TriggerContext,
): { trigger: Trigger; amount: number; run: Run<Who> } | null {
  if (isPastTriggers(run.who)) return null;
  for (const [index, [place, amount]] of run.due.entries()) {
    const trigger = rules.triggers[place];
    if (trigger && isLit(trigger, run.who, rules, { level, chosen, amount }))
      return { trigger, amount, run: { ...run, due: run.due.slice(index + 1), fired: [...run.fired, place] } };
  }
  return null;
}
