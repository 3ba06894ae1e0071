import { MAX_DICE } from "@/lib/dice/dice";
import { OPERATIONS } from "@/lib/dice/term";
import { ABILITIES, modifier } from "@/lib/rules/fifth-edition";
import { badFormula, type Expression, type Formula, holdsDice, namesIn, parseFormula } from "@/lib/rules/pack/formula";
import { NAMES, type Name, PLAY_NAMES, proficiencyAt } from "@/lib/rules/pack/names";
import { RANGES } from "@/lib/rules/pack/numbers";
import type { HouseRules } from "@/lib/rules/pack/pack";

/** Where a formula stands, which decides what it may hold. */
export interface Blank {
  kind: "maximum" | "dc" | "amount";
  has?: "level" | "cr";
}

type Span = readonly [low: number, high: number];
/** The span of each value that the names are made from. */
type Box = Partial<Record<Name, Span>>;
type Limits = Pick<HouseRules, "longRest" | "lethalExhaustion" | "maxIntegrity">;

/** Pairs of outcomes in one product, minimum or the like. Past this, exact odds would keep a phone waiting. */
const MAX_PAIRS = 250_000;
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
  let doubt: string | undefined;
  let dice = 0;
  function spanOf(part: Expression): Span {
    if (typeof part === "number") return [part, part];
    if (typeof part === "string") {
      const [low, high] = box[sourceOf(part)] ?? [0, 0];
      return [valueAt(part, low, limits), valueAt(part, high, limits)];
    }
    if ("sides" in part) {
      const [fewest = 0, most = 0] = spanOf(part.count).map((count) => Math.max(0, Math.floor(count)));
      dice += most;
      if (dice > MAX_DICE) doubt ??= `It could roll more than ${MAX_DICE} dice`;
      return [fewest, most * part.sides];
    }
    const [left, right] = [spanOf(part.left), spanOf(part.right)];
    if (part.operator === "/" && right[0] <= 0 && right[1] >= 0) doubt ??= "It could divide by zero";
    const pairs = (left[1] - left[0]) * (right[1] - right[0]);
    if (part.operator !== "+" && pairs > MAX_PAIRS && holdsDice(part.left) && holdsDice(part.right)) {
      doubt ??= "Its dice have too many outcomes to keep the odds exact";
    }
    const corners = left.flatMap((a) => right.map((b) => OPERATIONS[part.operator](a, b)));
    return [Math.min(...corners), Math.max(...corners)];
  }
  const [low, high] = spanOf(expression);
  const { min, max } = RANGES.maxIncarnum;
  if (blank.kind === "maximum" && (low < min || high > max))
    doubt ??= `A maximum is ${min} to ${max}, and this could pass that`;
  return doubt;
}

function where(box: Box, limits: Limits): string {
  const values = (Object.entries(box) as [Name, Span][]).map(
    ([name, [at]]) => `${name} is ${valueAt(name, at, limits)}`,
  );
  return values.length > 0 ? `, as when ${values.join(" and ")}.` : ".";
}

/** Halves the widest span until the doubt goes or is proved, so that 10 / (2 * level - 1) is let through. */
function checkOverRanges(expression: Expression, blank: Blank, limits: Limits): void {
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

/** Throws a Refusal that says why this formula cannot stand in this blank. */
export function checkFormula(formula: Formula, blank: Blank, limits: Limits): void {
  const expression = parseFormula(formula);
  const barred = namesIn(expression).find((name) => !namesFor(blank).includes(name));
  if (barred) throw badFormula(whyBarred(barred));
  if (blank.kind !== "amount" && holdsDice(expression)) {
    throw badFormula(`${blank.kind === "dc" ? "A DC" : "A maximum"} holds no dice.`);
  }
  checkOverRanges(expression, blank, limits);
}
