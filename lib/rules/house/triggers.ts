import type { RolledAmount } from "@/lib/dice/notation";
import { markCorruption } from "@/lib/rules/corruption/marking";
import { hasJoinedTheVoid, type Track } from "@/lib/rules/corruption/track";
import { setExhaustion } from "@/lib/rules/incarnum/exhaustion";
import { loseIncarnum, regainIncarnum } from "@/lib/rules/incarnum/pool";
import type { Soul } from "@/lib/rules/incarnum/soul";
import type { Outcome } from "@/lib/rules/outcome";
import type { Formula } from "@/lib/rules/pack/formula";
import type { HouseRules, Step, Trigger, When } from "@/lib/rules/pack/pack";
import type { HouseEvent } from "./events";
import type { Tag } from "./tags";

// What sets triggers off, and what their steps do once the dice have fallen.

/** All that a trigger knows of a character. */
export interface Bearer extends Soul, Track {
  tags: Tag[];
  /** The names of the triggers that the DM has given to this character. */
  bears: string[];
}

/** Something that has just happened to a character. */
export type Occasion =
  | { when: Exclude<When, "fallsBelow" | "tapped"> }
  | { when: "fallsBelow"; from: number; to: number }
  | { when: "tapped"; name: string };

export interface TriggerContext {
  rules: HouseRules;
  /** The rule sets that this character plays. A step from another passes them by. */
  plays: { incarnum: boolean; corruption: boolean };
  /** The level of the cast that set this off. */
  level?: number;
}

/** One character part-way through the triggers of one command. */
export interface Run<Who extends Bearer = Bearer> {
  who: Who;
  /** Places in the pack, lowest first. */
  due: readonly number[];
  fired: readonly number[];
}

/** What differs between two states of a character, for the odds. Tags and a Mutation's text move no number. */
export function changeKey(who: Bearer, from: object): string {
  let key = "";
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

export function occasionsIn(events: readonly { type: string }[]): Occasion[] {
  return (events as readonly HouseEvent[]).flatMap((event): Occasion[] => {
    if (event.type === "incarnum") return [{ when: "fallsBelow", from: event.from, to: event.to }];
    if (event.type === "hp") return event.to === 0 && event.from > 0 ? [{ when: "droppedToZeroHp" }] : [];
    if (event.type === "marked") return event.cause === "fumble" ? [{ when: "fumbled" }] : [];
    return event.type === "possessed" || event.type === "released" || event.type === "mutation"
      ? [{ when: event.type }]
      : [];
  });
}

/** What a cast sets off. `saved` is null for one that did not Strain. */
export function castOccasions(level: number, saved: boolean | null): Occasion[] {
  return [
    ...(level > 0 ? [{ when: "cast" } as const] : []),
    ...(saved !== null ? [{ when: "strained" } as const] : []),
    ...(saved === false ? [{ when: "failedStrain" } as const] : []),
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
  const due: number[] = [];
  rules.triggers.forEach((trigger, index) => {
    const fresh =
      occasions.some((each) => answers(trigger, each)) && reaches(trigger, run.who) && !run.fired.includes(index);
    if (fresh || run.due.includes(index)) due.push(index);
  });
  return { ...run, due };
}

/** The next trigger to fire, and the run as it starts. */
export function nextTrigger<Who extends Bearer>(
  run: Run<Who>,
  rules: HouseRules,
): { index: number; trigger: Trigger; run: Run<Who> } | null {
  const [index = -1, ...due] = run.due;
  const trigger = rules.triggers[index];
  if (!trigger || isPastTriggers(run.who)) return null;
  return { index, trigger, run: { ...run, due, fired: [...run.fired, index] } };
}

export type AmountStep = "lose" | "gain" | "exhaustion" | "mark";

/** The number that a step changes and its formula, or null for a step that changes none. */
export function changeIn(step: Step): [AmountStep, Formula] | null {
  if ("save" in step || "tag" in step || "table" in step) return null;
  return Object.entries(step)[0] as [AmountStep, Formula];
}

/** Whether a step can do anything to this character. One that cannot rolls no dice. */
export function touches(step: Step, who: Bearer, { plays }: TriggerContext): boolean {
  if (isPastTriggers(who)) return false;
  if ("lose" in step || "gain" in step) return plays.incarnum && !who.possessed;
  if ("mark" in step) return plays.corruption;
  return plays.incarnum || !("exhaustion" in step);
}

export function applyChange<Who extends Bearer>(
  who: Who,
  change: AmountStep,
  amount: number,
  trigger: Trigger,
  rules: HouseRules,
  working: { rolled?: RolledAmount } = {},
): Outcome<Who, HouseEvent> {
  // Nobody was warned of a secret loss, so it stops at 1 unless the trigger says otherwise.
  const most = trigger.secret && !trigger.mayPossess ? who.incarnum - 1 : amount;
  const outcomes: Record<AmountStep, () => Outcome<Soul | Track, HouseEvent>> = {
    lose: () => loseIncarnum(who, Math.min(amount, most), "trigger", working),
    gain: () => regainIncarnum(who, amount, "trigger", working),
    exhaustion: () => setExhaustion(who, who.exhaustion + amount, rules),
    mark: () => (amount > 0 ? markCorruption(who, amount, "mark") : { state: who, events: [] }),
  };
  const { state, events } = outcomes[change]();
  return { state: { ...who, ...state }, events };
}
