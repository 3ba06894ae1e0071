import { Budget, isOverBudget, REQUEST_BUDGET } from "@/lib/budget";
import { sum } from "@/lib/dice/dice";
import { isRefusal, Refusal, refuseIf } from "@/lib/refusal";
import type { Formula } from "@/lib/rules/pack/formula";
import {
  allSteps,
  findNamed,
  type HouseRules,
  PACK_LIMITS,
  type Pack,
  rulesOf,
  type Step,
  type Trigger,
  type When,
} from "@/lib/rules/pack/pack";
import type { Rulings } from "@/lib/rules/pack/rulings";
import { type Blank, checkOverRanges, checkWording } from "./check-formula";
import { nightWork, PARTY } from "./night-work";

export const FORMULA_BLANKS = {
  maxIncarnum: { kind: "maximum" },
  strainDc: { kind: "dc", has: "level" },
  strainLoss: { kind: "amount", has: "level" },
  vileDc: { kind: "dc", has: "cr" },
  vileLoss: { kind: "amount", has: "cr" },
  tasteCost: { kind: "amount" },
  longRestGain: { kind: "amount" },
} as const satisfies Record<string, Blank>;

const AFTER_A_CAST: When[] = ["cast", "strained", "failedStrain", "fumbled"];

export function triggerBlank(when: When, kind: Blank["kind"]): Blank {
  return AFTER_A_CAST.includes(when) ? { kind, has: "level" } : { kind };
}

/** `blank` is the path in the pack, such as "triggers.0.do.1.lose", for an editor to point at. */
function wrong(blank: string, why: string): Refusal {
  return new Refusal("bad_rules", `${blank}: ${why}`, 400, { blank, why });
}

/** Checks the formulas of one pack against one budget. Past it, each is still read, but not tried over its ranges. */
class FormulaChecks {
  private readonly budget = new Budget(REQUEST_BUDGET / 2);
  private costliest = { path: "", within: "", work: 0 };

  constructor(readonly rules: HouseRules) {}

  check(path: string, formula: Formula, blank: Blank, within = ""): void {
    const { spent } = this.budget;
    try {
      checkWording(formula, blank);
      if (spent <= this.budget.limit) this.budget.run(() => checkOverRanges(formula, blank, this.rules));
    } catch (error) {
      if (!isOverBudget(error)) throw isRefusal(error) ? wrong(path, `${error.message}${within}`) : error;
    }
    const work = this.budget.spent - spent;
    if (work > this.costliest.work) this.costliest = { path, within, work };
  }

  whatToCut(): Refusal | null {
    const { path, within } = this.costliest;
    const why = "The formulas take too long to check, and this one takes longest. Simplify it and any like it.";
    return this.budget.spent > this.budget.limit ? wrong(path, `${why}${within}`) : null;
  }
}

function checkSteps(path: string, steps: readonly Step[], trigger: Trigger, formulas: FormulaChecks): void {
  const within = ` (In "${trigger.name}".)`;
  steps.forEach((step, index) => {
    const here = `${path}.${index}`;
    if ("save" in step) {
      formulas.check(`${here}.save.dc`, step.save.dc, triggerBlank(trigger.when, "dc"), within);
      checkSteps(`${here}.save.failed`, step.save.failed ?? [], trigger, formulas);
      checkSteps(`${here}.save.succeeded`, step.save.succeeded ?? [], trigger, formulas);
    } else if ("table" in step) {
      if (!findNamed(formulas.rules.tables, step.table))
        throw wrong(`${here}.table`, `There is no table "${step.table}".${within}`);
    } else if (!("tag" in step)) {
      for (const [kind, formula] of Object.entries<Formula>(step)) {
        formulas.check(`${here}.${kind}`, formula, triggerBlank(trigger.when, "amount"), within);
      }
    }
  });
}

function checkTrigger(path: string, trigger: Trigger, formulas: FormulaChecks): void {
  if ((trigger.when === "fallsBelow") !== (trigger.below !== undefined)) {
    throw wrong(`${path}.below`, `"below" goes with "fallsBelow", and only with it. (In "${trigger.name}".)`);
  }
  if (trigger.uses !== undefined && trigger.when !== "tapped") {
    throw wrong(`${path}.uses`, `Only a tapped trigger has uses. (In "${trigger.name}".)`);
  }
  if (allSteps(trigger.do).length > PACK_LIMITS.steps) {
    throw wrong(`${path}.do`, `A trigger has at most ${PACK_LIMITS.steps} steps. (In "${trigger.name}".)`);
  }
  checkSteps(`${path}.do`, trigger.do, trigger, formulas);
}

function checkNames(shelf: "tables" | "triggers", items: readonly { name: string }[]): void {
  items.forEach((item, index) => {
    if (findNamed(items, item.name) !== item)
      throw wrong(`${shelf}.${index}.name`, `Two ${shelf} are named "${item.name}".`);
  });
}

/** The rest of a night's budget is for the rests themselves, and what they leave in the log. */
const NIGHT_BUDGET = 0.75 * REQUEST_BUDGET;

function whyNoNightPasses(pack: Pack): Refusal | null {
  const works = pack.triggers.map((trigger) => nightWork(trigger, pack));
  if (sum(works) <= NIGHT_BUDGET) return null;
  const heaviest = works.indexOf(Math.max(...works));
  const share = Math.ceil(100 * (1 - NIGHT_BUDGET / sum(works)));
  return wrong(
    `triggers.${heaviest}.do`,
    `This is the heaviest of too many triggers for a party of ${PARTY} to pass a night. Cut about ${share}% of the steps and dice that can fire overnight. (In "${pack.triggers[heaviest]?.name}".)`,
  );
}

/**
 * What a pack's shape cannot say. Throws a Refusal that names the first blank at fault. A pack that is only over the
 * budget must still open if it is stored or linked, so what to cut from it comes back as a value.
 */
export function checkStoredPack(pack: Pack, settings: Rulings): Refusal | null {
  if (JSON.stringify(pack).length > PACK_LIMITS.characters) {
    throw wrong("rules", `A pack holds at most ${PACK_LIMITS.characters} characters in all.`);
  }
  const rules = rulesOf({ settings, rules: pack });
  const formulas = new FormulaChecks(rules);
  for (const [key, blank] of Object.entries(FORMULA_BLANKS) as [keyof typeof FORMULA_BLANKS, Blank][]) {
    formulas.check(`numbers.${key}`, rules[key], blank);
  }
  checkNames("tables", pack.tables);
  checkNames("triggers", pack.triggers);
  for (const [index, trigger] of pack.triggers.entries()) checkTrigger(`triggers.${index}`, trigger, formulas);
  return formulas.whatToCut() ?? whyNoNightPasses(pack);
}

/** For a pack that is about to come into play. */
export function checkPack(pack: Pack, settings: Rulings): void {
  refuseIf(checkStoredPack(pack, settings));
}
