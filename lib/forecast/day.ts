import { whyCannotAct } from "@/lib/campaign/characters/status";
import type { Character } from "@/lib/campaign/schema/character";
import { sum } from "@/lib/dice/dice";
import type { AssaultSave } from "@/lib/rules/incarnum/assault";
import { whyNoPush } from "@/lib/rules/incarnum/pushing-past";
import { whyNoHitDiceToIncarnum } from "@/lib/rules/incarnum/short-rest";
import { type Foe, strongestOfEachType } from "@/lib/rules/incarnum/vile-foe";
import { isOn } from "@/lib/rules/pack/features";
import { findNamed, type HouseRules } from "@/lib/rules/pack/pack";

export interface Assault {
  amount: string | number;
  save?: AssaultSave;
}

/** One level of Exhaustion, before a spell or an Assault, whenever Incarnum is `below` and Exhaustion under `upTo`. */
export interface Pushing {
  below: number;
  upTo: number;
}

/** A table's own chances, from 0 to 1, since the rules do not say what dice the Measure uses. */
export interface Measure {
  fumble: number;
  hit: number;
  ruleOf7: number;
}

/** What one character goes through, day after day. */
export interface Day {
  /** The level of each spell, in the order cast. */
  spells: number[];
  /** How many of them are Holy, from the first. */
  holy: number;
  /** Spells besides, each cast on only a share of the days. */
  rarerSpells?: { level: number; holy: boolean; chance: number }[];
  /** How many of `spells` are tagged to mark Corruption, from the last. */
  tagged: number;
  shortRests: number;
  /** The most that go to Incarnum, shared among the short rests. */
  hitDice: number;
  /** One with a chance is met on only that share of the days. */
  foes: (Foe & { chance?: number })[];
  assaults: Assault[];
  /** Narrative losses, Whispers and the like, as a number or dice. */
  otherLoss: string;
  pushing: Pushing | null;
  /** Null for a day with no Fumbles and no Anchoring. */
  measure: Measure | null;
  /** The pack's tags that are on all day, or chosen at each cast. */
  tags?: string[];
}

export const QUIET_DAY: Day = {
  spells: [],
  holy: 0,
  tagged: 0,
  shortRests: 0,
  hitDice: 0,
  foes: [],
  assaults: [],
  otherLoss: "",
  pushing: null,
  measure: null,
};

/** On average. */
export function spellsADay({ spells, holy, rarerSpells = [] }: Day): { holy: number; others: number } {
  const rarer = (isHoly: boolean): number => sum(rarerSpells.map((each) => (each.holy === isHoly ? each.chance : 0)));
  return { holy: holy + rarer(true), others: spells.length - holy + rarer(false) };
}

/** One thing that happens. Both ways of forecasting play the same beats. */
export type Beat =
  | { kind: "cast"; level: number; holy: boolean; tagged: boolean; fumble: number; chosen?: string[]; chance?: number }
  | { kind: "foe"; foe: Foe; chance?: number }
  | ({ kind: "assault" } & Assault)
  | { kind: "loss"; amount: string }
  | ({ kind: "push" } & Pushing)
  | { kind: "hitDie" }
  | { kind: "shortRestEnds" }
  | { kind: "night" }
  | { kind: "anchor"; hit: number; ruleOf7: number };

/** The `part`th of `parts` near-equal runs of a list. */
function partOf<Item>(items: readonly Item[], part: number, parts: number): Item[] {
  return items.slice(Math.ceil((items.length * part) / parts), Math.ceil((items.length * (part + 1)) / parts));
}

/** Vile Foes come first. Short rests split the spells and Assaults evenly, and other losses come last. */
export function beatsOf(day: Day, rules: HouseRules): { daytime: Beat[]; night: Beat[] } {
  const { shortRests, pushing, measure } = day;
  const chosen = day.tags?.filter((name) => findNamed(rules.tags, name)?.chosen);
  const casts = day.spells.map(
    (level, index): Beat => ({
      kind: "cast",
      level,
      holy: index < day.holy,
      tagged: index >= day.spells.length - day.tagged,
      fumble: measure?.fumble ?? 0,
      chosen,
    }),
  );
  for (const spell of day.rarerSpells ?? []) casts.push({ kind: "cast", ...spell, tagged: false, fumble: 0, chosen });
  const assaults = day.assaults.map((assault): Beat => ({ kind: "assault", ...assault }));
  const hitDice = Array.from({ length: day.hitDice }, (): Beat => ({ kind: "hitDie" }));
  const foes = strongestOfEachType(
    day.foes.filter(({ type }) => isOn("vileFoe", rules) && rules.vileTypes.includes(type)),
  );

  const daytime = foes.map(({ chance, ...foe }): Beat => ({ kind: "foe", foe, chance }));
  for (let part = 0; part <= shortRests; part++) {
    for (const beat of [...partOf(casts, part, shortRests + 1), ...partOf(assaults, part, shortRests + 1)]) {
      if (pushing && isOn("pushingPast", rules)) daytime.push({ kind: "push", ...pushing });
      daytime.push(beat);
    }
    if (part < shortRests) daytime.push(...partOf(hitDice, part, shortRests), { kind: "shortRestEnds" });
  }
  if (day.otherLoss.trim() !== "") daytime.push({ kind: "loss", amount: day.otherLoss });

  const night: Beat[] = [{ kind: "night" }];
  if (measure && measure.hit + measure.ruleOf7 > 0)
    night.push({ kind: "anchor", hit: measure.hit, ruleOf7: measure.ruleOf7 });
  return { daytime, night };
}

/** Nobody is Released in a forecast, so Possession ends it, as death and the Void do. */
export function happens(beat: Beat, who: Character, rules: HouseRules): boolean {
  if (whyCannotAct(who)) return false;
  switch (beat.kind) {
    case "push": {
      const isSafe = who.exhaustion < Math.min(beat.upTo, rules.lethalExhaustion - 1);
      return isSafe && who.incarnum < beat.below && !whyNoPush(who, who.exhaustion + 1);
    }
    case "hitDie":
      return !whyNoHitDiceToIncarnum(who);
    case "anchor":
      return who.integrity < who.maxIntegrity;
    default:
      return true;
  }
}
