import { boundsOf, type Span } from "@/lib/dice/bounds";
import { MAX_AMOUNT } from "@/lib/dice/dice";
import { badFormula, holdsDice } from "@/lib/dice/grammar";
import { ABILITIES, modifier } from "@/lib/rules/fifth-edition";
import { type Expression, type Formula, namesIn, parseFormula } from "@/lib/rules/pack/formula";
import {
  CIRCUMSTANCES,
  lookedUp,
  NAMES,
  type Name,
  PLAY_NAMES,
  type PlainName,
  proficiencyAt,
} from "@/lib/rules/pack/names";
import { RANGES } from "@/lib/rules/pack/numbers";
import type { HouseRules } from "@/lib/rules/pack/pack";
import { MAX_COUNT } from "@/lib/rules/pack/tag";
import { finish, type Work } from "@/lib/slices";

/** Where a formula stands, which decides what it may hold. */
export interface Blank {
  kind: "maximum" | "dc" | "test" | "change" | "amount";
  has?: readonly (typeof CIRCUMSTANCES)[number][];
}

/** The span of each value that the names are made from. */
type Box = Partial<Record<Name, Span>>;
type Limits = Pick<HouseRules, "longRest" | "lethalExhaustion" | "maxIntegrity">;

/** Spans tried before a formula that is still in doubt is refused. */
const MAX_TRIES = 2000;
const CHALLENGE_STEPS = [0, 1 / 8, 1 / 4, 1 / 2];

function sourceOf(name: Name): Name {
  return name === "proficiency" ? "characterLevel" : (ABILITIES.find((ability) => name === `${ability}Mod`) ?? name);
}

function wholeSpan(source: Name, limits: Limits): Span {
  if (lookedUp(source, "count")) return [0, MAX_COUNT];
  if (lookedUp(source, "classLevel")) return [0, 20];
  const spans: Box = {
    value: [0, MAX_AMOUNT],
    amount: [0, MAX_AMOUNT],
    maxIncarnum: [RANGES.maxIncarnum.min, RANGES.maxIncarnum.max],
    characterLevel: [1, 20],
    level: [0, 9],
    // Counted in steps, since the first few ratings are fractions.
    cr: [0, 29 + CHALLENGE_STEPS.length],
    incarnum: [0, RANGES.maxIncarnum.max],
    exhaustion: [0, limits.lethalExhaustion],
    integrity: [1, limits.maxIntegrity],
    void: [1, limits.maxIntegrity],
  };
  return spans[source] ?? [1, 30];
}

/** Every name increases with its source, so the ends of the source's range give the ends of the name's. */
function valueAt(name: Name, source: number, limits: Limits): number {
  if (name.includes(":")) return source;
  if (name === "proficiency") return proficiencyAt(source);
  if (name === "cr") return CHALLENGE_STEPS[source] ?? source - CHALLENGE_STEPS.length + 1;
  return name.endsWith("Mod") || (name === "best" && limits.longRest === "modifier") ? modifier(source) : source;
}

/** The first thing that may go wrong somewhere in the box. It can be a false alarm until the box is one point. */
function doubtAbout(expression: Expression, box: Box, blank: Blank, limits: Limits): string | undefined {
  const { span, doubt } = boundsOf(expression, (name) => {
    const [low, high] = box[sourceOf(name)] ?? [0, 0];
    return [valueAt(name, low, limits), valueAt(name, high, limits)];
  });
  const { min, max } = RANGES.maxIncarnum;
  const outOfRange = blank.kind === "maximum" && (span[0] < min || span[1] > max);
  return doubt ?? (outOfRange ? `A maximum is ${min} to ${max}, and this could pass that` : undefined);
}

function where(box: Box, limits: Limits): string {
  const values = (Object.entries(box) as [Name, Span][]).map(
    ([name, [at]]) => `${name.replace(/:(.*)/s, "('$1')")} is ${valueAt(name, at, limits)}`,
  );
  return values.length > 0 ? `, as when ${values.join(" and ")}.` : ".";
}

function mendFor(doubt: string): string {
  if (doubt.includes("divide")) return " Divide by max(1, …) instead.";
  return doubt.includes("outcomes") ? " Use fewer or smaller dice." : " Hold it in with min(…) or max(…).";
}

/**
 * Checks a formula for every value that its names can take. Bounds can raise a false alarm, as for 10 / (2 * level -
 * 1), so the widest range is halved until the fault is ruled out or a failing value is found.
 */
export function* checkOverRanges(formula: Formula, blank: Blank, limits: Limits): Work<void> {
  const expression = parseFormula(formula);
  const sources = [...new Set(namesIn(expression).map(sourceOf))];
  const boxes: Box[] = [Object.fromEntries(sources.map((source) => [source, wholeSpan(source, limits)]))];
  for (let tries = 0, box = boxes.pop(); box; tries++, box = boxes.pop()) {
    yield;
    const doubt = doubtAbout(expression, box, blank, limits);
    if (!doubt) continue;
    if (tries > MAX_TRIES) throw badFormula(`${doubt}.${mendFor(doubt)}`);
    const [widest] = (Object.entries(box) as [Name, Span][]).sort(([, a], [, b]) => b[1] - b[0] - (a[1] - a[0]));
    if (!widest || widest[1][0] === widest[1][1]) throw badFormula(`${doubt}${where(box, limits)}${mendFor(doubt)}`);
    const [name, [low, high]] = widest;
    const middle = Math.floor((low + high) / 2);
    boxes.push({ ...box, [name]: [middle + 1, high] }, { ...box, [name]: [low, middle] });
  }
}

function isBarred(name: Name, { kind, has = [] }: Blank): boolean {
  const changesInPlay = [...PLAY_NAMES, "maxIncarnum"].includes(name) || lookedUp(name, "count") !== undefined;
  return CIRCUMSTANCES.some((each) => each === name && !has.includes(each)) || (kind === "maximum" && changesInPlay);
}

/** The names that a formula may use in this blank. */
export function namesFor(blank: Blank): PlainName[] {
  return NAMES.filter((name) => !isBarred(name, blank));
}

const WHY_BARRED: Partial<Record<Name, string>> = {
  level: '"level" is the level of a cast, and there is none here. Did you mean characterLevel?',
  cr: '"cr" is known only in a Vile Foe\'s formulas. Use a number.',
  value: '"value" is known only where a tag changes a rule. In a step, did you mean amount?',
  amount: '"amount" is known only in a trigger. Where a tag changes a rule, use value.',
};

const WITHOUT_DICE = { maximum: "A maximum", dc: "A DC", test: "A test", change: "What a tag changes" };

/** What can be seen from the formula's text alone. */
export function checkWording(formula: Formula, blank: Blank): void {
  const expression = parseFormula(formula);
  const barred = namesIn(expression).find((name) => isBarred(name, blank));
  if (barred) {
    const onSheet = "Use what is on the sheet, such as characterLevel.";
    throw badFormula(WHY_BARRED[barred] ?? `A maximum cannot depend on "${barred.split(":")[0]}". ${onSheet}`);
  }
  if (blank.kind !== "amount" && holdsDice(expression))
    throw badFormula(`${WITHOUT_DICE[blank.kind]} holds no dice. Put a number in their place.`);
}

/** Throws a Refusal that says why this formula cannot stand in this blank. */
export function checkFormula(formula: Formula, blank: Blank, limits: Limits): void {
  checkWording(formula, blank);
  finish(checkOverRanges(formula, blank, limits));
}
