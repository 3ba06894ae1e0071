import { Budget, isOverBudget, REQUEST_BUDGET } from "@/lib/budget";
import { sum } from "@/lib/dice/dice";
import { badFormula } from "@/lib/dice/grammar";
import { readTableDice } from "@/lib/dice/table-dice";
import { isRefusal, Refusal, refuseIf } from "@/lib/refusal";
import type { Formula } from "@/lib/rules/pack/formula";
import {
  allSteps,
  amountIn,
  type Changeable,
  findNamed,
  type HouseRules,
  PACK_LIMITS,
  type Pack,
  type RollTable,
  rulesOf,
  type Step,
  type TagRule,
  type Trigger,
  type When,
  type Whom,
} from "@/lib/rules/pack/pack";
import type { Rulings } from "@/lib/rules/pack/rulings";
import { sameName } from "@/lib/rules/pack/same-name";
import { tagsCountedIn, tagsGivenBy } from "@/lib/rules/pack/uses";
import { finish, type Work } from "@/lib/slices";
import { type Blank, checkOverRanges, checkWording } from "./check-formula";
import { nightWork, PARTY } from "./night-work";

export const FORMULA_BLANKS = {
  maxIncarnum: { kind: "maximum" },
  strainDc: { kind: "dc", has: ["level"] },
  strainLoss: { kind: "amount", has: ["level"] },
  vileDc: { kind: "dc", has: ["cr"] },
  vileLoss: { kind: "amount", has: ["cr"] },
  tasteCost: { kind: "amount" },
  longRestGain: { kind: "amount" },
} as const satisfies Record<string, Blank>;

const AFTER_A_CAST: When[] = ["cast", "strained", "failedStrain", "fumbled"];

export function triggerBlank(when: When, kind: Blank["kind"]): Blank {
  return { kind, has: AFTER_A_CAST.includes(when) ? ["level", "amount"] : ["amount"] };
}

export function changeBlank(changed: Changeable): Blank {
  const { has = [] }: Partial<Blank> = changed === "assaultLoss" ? {} : FORMULA_BLANKS[changed];
  return { kind: "change", has: [...has, "value"] };
}

/** `blank` is the path in the pack, such as "triggers.0.do.1.lose", for an editor to point at. `within` names its owner. */
function wrong(blank: string, fault: string, within?: string): Refusal {
  const why = within === undefined ? fault : `${fault} (In "${within}".)`;
  return new Refusal("bad_rules", `${blank}: ${why}`, 400, { blank, why });
}

/** Checks the formulas of one pack against one budget. Past it, each is still read, but not tried over its ranges. */
class FormulaChecks {
  private readonly budget = new Budget(REQUEST_BUDGET / 2);
  private costliest: { path: string; within?: string; work: number } = { path: "", work: 0 };

  constructor(readonly rules: HouseRules) {}

  /** A tag that only secret triggers give is secret, so no open rule could count it. */
  private checkCounts(formula: Formula, inSecret: boolean): void {
    const { tags, triggers } = this.rules;
    for (const name of tagsCountedIn(formula)) {
      const givers = triggers.filter((trigger) => tagsGivenBy(trigger).some((given) => sameName(given, name)));
      if (findNamed(tags, name) || givers.some(({ secret }) => inSecret || !secret)) continue;
      throw badFormula(
        givers.length > 0
          ? `Only secret triggers count "${name}", since only secret ones give it. Keep this one secret too.`
          : `There is no tag "${name}" to count. Check its spelling, list it as a tag, or have a step give it.`,
      );
    }
  }

  *check(path: string, formula: Formula, blank: Blank, within?: string, inSecret = false): Work<void> {
    yield;
    const { spent } = this.budget;
    try {
      checkWording(formula, blank);
      this.checkCounts(formula, inSecret);
      if (spent <= this.budget.limit) yield* this.budget.runInSlices(checkOverRanges(formula, blank, this.rules));
    } catch (error) {
      if (!isOverBudget(error)) throw isRefusal(error) ? wrong(path, error.message, within) : error;
    }
    const work = this.budget.spent - spent;
    if (work > this.costliest.work) this.costliest = { path, within, work };
  }

  whatToCut(): Refusal | null {
    const { path, within } = this.costliest;
    const why = "The formulas take too long to check, and this one takes longest. Simplify it and any like it.";
    return this.budget.spent > this.budget.limit ? wrong(path, why, within) : null;
  }
}

function whyNotStep(
  step: Step,
  trigger: Trigger,
  rules: HouseRules,
  saver?: Whom,
): [field: string, why: string] | null {
  if (step.whom === "ally" && trigger.when !== "tapped")
    return ["whom", "An ally is chosen at the tap, so this needs a trigger with a button. Aim it at others instead."];
  if (saver && saver !== "self" && (step.whom ?? saver) !== saver)
    return ["whom", "What follows from someone else's save happens to them. Put this step after the save."];
  if ("table" in step && !findNamed(rules.tables, step.table)) return ["table", `There is no table "${step.table}".`];
  if ("tag" in step && trigger.secret && findNamed(rules.tags, step.tag)?.changes)
    return ["tag", `"${step.tag}" changes a rule in plain sight, so a secret trigger cannot give it.`];
  return null;
}

/** `saver` is whoever made the save that these steps follow from. */
function* checkSteps(
  path: string,
  steps: readonly Step[],
  trigger: Trigger,
  checks: FormulaChecks,
  saver?: Whom,
): Work<void> {
  for (const [index, step] of steps.entries()) {
    const here = `${path}.${index}`;
    const fault = whyNotStep(step, trigger, checks.rules, saver);
    if (fault) throw wrong(`${here}.${fault[0]}`, fault[1], trigger.name);
    const [field, formula] = "save" in step ? ["save.dc", step.save.dc] : (amountIn(step) ?? []);
    const blank = triggerBlank(trigger.when, "save" in step ? "dc" : "amount");
    if (formula !== undefined) yield* checks.check(`${here}.${field}`, formula, blank, trigger.name, trigger.secret);
    if (!("save" in step)) continue;
    for (const branch of ["failed", "succeeded"] as const)
      yield* checkSteps(`${here}.save.${branch}`, step.save[branch] ?? [], trigger, checks, step.whom ?? saver);
  }
}

function* checkTag(path: string, { name, changes, chosen, secret }: TagRule, formulas: FormulaChecks): Work<void> {
  if (secret && (changes || chosen))
    throw wrong(`${path}.secret`, "Players see this tag by name. For a secret cost, use a secret trigger.", name);
  for (const [key, formula] of Object.entries(changes ?? {}) as [Changeable, Formula][])
    yield* formulas.check(`${path}.changes.${key}`, formula, changeBlank(key), name);
}

function checkTable(path: string, { name, dice, rows }: RollTable): void {
  if (dice === undefined) return;
  const read = readTableDice(dice);
  if (isRefusal(read)) throw wrong(`${path}.dice`, read.message, name);
  const { results } = read;
  if (results.length === rows.length) return;
  const span = `${results.length} results, from ${results[0]} to ${results.at(-1)}`;
  throw wrong(`${path}.rows`, `${dice} has ${span}. Give a row for each, and not ${rows.length}.`, name);
}

function* checkTrigger(path: string, trigger: Trigger, formulas: FormulaChecks): Work<void> {
  if ((trigger.when === "fallsBelow") !== (trigger.below !== undefined)) {
    throw wrong(`${path}.below`, '"below" goes with "fallsBelow", and only with it.', trigger.name);
  }
  if (trigger.uses !== undefined && trigger.when !== "tapped") {
    throw wrong(`${path}.uses`, "Only a tapped trigger has uses.", trigger.name);
  }
  if (allSteps(trigger.do).length > PACK_LIMITS.steps) {
    throw wrong(`${path}.do`, `A trigger has at most ${PACK_LIMITS.steps} steps.`, trigger.name);
  }
  if (trigger.if !== undefined) {
    const blank = triggerBlank(trigger.when, "test");
    yield* formulas.check(`${path}.if`, trigger.if, blank, trigger.name, trigger.secret);
  }
  yield* checkSteps(`${path}.do`, trigger.do, trigger, formulas);
}

function checkNames(shelf: "tags" | "tables" | "triggers", items: readonly { name: string }[]): void {
  items.forEach((item, index) => {
    if (findNamed(items, item.name) !== item)
      throw wrong(`${shelf}.${index}.name`, `Two ${shelf} are named "${item.name}".`);
  });
}

/** The rest of a night's budget is for the rests themselves, and what they leave in the log. */
const NIGHT_BUDGET = 0.75 * REQUEST_BUDGET;

function whyTooHeavyForANight(pack: Pack): Refusal | null {
  const works = pack.triggers.map((trigger) => nightWork(trigger, pack));
  if (sum(works) <= NIGHT_BUDGET) return null;
  const heaviest = works.indexOf(Math.max(...works));
  const share = Math.ceil(100 * (1 - NIGHT_BUDGET / sum(works)));
  return wrong(
    `triggers.${heaviest}.do`,
    `This is the heaviest of too many triggers for a party of ${PARTY} to pass a night. Cut about ${share}% of the steps and dice that can fire overnight.`,
    pack.triggers[heaviest]?.name,
  );
}

/**
 * The checks that the schema cannot make. Throws a Refusal that names the first field at fault. If the pack is only
 * over the budget, the Refusal is returned instead, since a stored or linked pack must still open.
 */
export function* checkPackInSlices(pack: Pack, settings: Rulings): Work<Refusal | null> {
  if (JSON.stringify(pack).length > PACK_LIMITS.characters) {
    throw wrong("rules", `A pack holds at most ${PACK_LIMITS.characters} characters in all.`);
  }
  const rules = rulesOf({ settings, rules: pack });
  const formulas = new FormulaChecks(rules);
  for (const [key, blank] of Object.entries(FORMULA_BLANKS) as [keyof typeof FORMULA_BLANKS, Blank][]) {
    yield* formulas.check(`numbers.${key}`, rules[key], blank);
  }
  for (const shelf of ["tags", "tables", "triggers"] as const) checkNames(shelf, pack[shelf]);
  for (const [index, tag] of pack.tags.entries()) yield* checkTag(`tags.${index}`, tag, formulas);
  for (const [index, table] of pack.tables.entries()) checkTable(`tables.${index}`, table);
  for (const [index, trigger] of pack.triggers.entries()) yield* checkTrigger(`triggers.${index}`, trigger, formulas);
  return formulas.whatToCut() ?? whyTooHeavyForANight(pack);
}

export function checkStoredPack(pack: Pack, settings: Rulings): Refusal | null {
  return finish(checkPackInSlices(pack, settings));
}

/** For a pack that is about to come into play. */
export function checkPack(pack: Pack, settings: Rulings): void {
  refuseIf(checkStoredPack(pack, settings));
}
