import { badFormula, boundsOf, holdsDice, type Span } from "@/lib/dice/grammar";
import { ABILITIES, modifier } from "@/lib/rules/fifth-edition";
import { type Expression, type Formula, namesIn, parseFormula } from "@/lib/rules/pack/formula";
import { NAMES, type Name, PLAY_NAMES, proficiencyAt } from "@/lib/rules/pack/names";
import { RANGES } from "@/lib/rules/pack/numbers";
import type { HouseRules } from "@/lib/rules/pack/pack";

/** Where a formula stands, which decides what it may hold. */
export interface Blank {
  kind: "maximum" | "dc" | "amount";
  has?: "level" | "cr";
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
  const spans: Box = {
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

/** Each name rises with its source, so the ends of one span give the ends of the other. */
function valueAt(name: Name, source: number, limits: Limits): number {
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
    ([name, [at]]) => `${name} is ${valueAt(name, at, limits)}`,
  );
  return values.length > 0 ? `, as when ${values.join(" and ")}.` : ".";
}

/** Halves the widest span until the doubt goes or is proved, so that 10 / (2 * level - 1) is let through. */
export function checkOverRanges(formula: Formula, blank: Blank, limits: Limits): void {
  const expression = parseFormula(formula);
  const sources = [...new Set(namesIn(expression).map(sourceOf))];
  const boxes: Box[] = [Object.fromEntries(sources.map((source) => [source, wholeSpan(source, limits)]))];
  for (let tries = 0, box = boxes.pop(); box; tries++, box = boxes.pop()) {
    const doubt = doubtAbout(expression, box, blank, limits);
    if (!doubt) continue;
    if (tries > MAX_TRIES) throw badFormula(`${doubt}.`);
    const [widest] = (Object.entries(box) as [Name, Span][]).sort(([, a], [, b]) => b[1] - b[0] - (a[1] - a[0]));
    if (!widest || widest[1][0] === widest[1][1]) throw badFormula(`${doubt}${where(box, limits)}`);
    const [name, [low, high]] = widest;
    const middle = Math.floor((low + high) / 2);
    boxes.push({ ...box, [name]: [middle + 1, high] }, { ...box, [name]: [low, middle] });
  }
}

/** The names that a formula may use in this blank. */
export function namesFor({ kind, has }: Blank): Name[] {
  const barred: Name[] = ["level", "cr", ...(kind === "maximum" ? PLAY_NAMES : [])];
  return NAMES.filter((name) => name === has || !barred.includes(name));
}

function whyBarred(name: Name): string {
  if (name === "level") return '"level" is the level of a cast, and there is none here. Did you mean characterLevel?';
  return name === "cr" ? '"cr" is known only in a Vile Foe\'s formulas.' : `A maximum cannot depend on "${name}".`;
}

/** What can be seen from the formula's text alone. */
export function checkWording(formula: Formula, blank: Blank): void {
  const expression = parseFormula(formula);
  const barred = namesIn(expression).find((name) => !namesFor(blank).includes(name));
  if (barred) throw badFormula(whyBarred(barred));
  if (blank.kind !== "amount" && holdsDice(expression)) {
    throw badFormula(`${blank.kind === "dc" ? "A DC" : "A maximum"} holds no dice.`);
  }
}

/** Throws a Refusal that says why this formula cannot stand in this blank. */
export function checkFormula(formula: Formula, blank: Blank, limits: Limits): void {
  checkWording(formula, blank);
  checkOverRanges(formula, blank, limits);
}
