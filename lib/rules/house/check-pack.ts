import { isRefusal, Refusal } from "@/lib/refusal";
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
import { type Blank, checkFormula } from "./check-formula";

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

function checkBlank(path: string, formula: Formula, blank: Blank, rules: HouseRules, within = ""): void {
  try {
    checkFormula(formula, blank, rules);
  } catch (error) {
    throw isRefusal(error) ? wrong(path, `${error.message}${within}`) : error;
  }
}

function checkSteps(path: string, steps: readonly Step[], trigger: Trigger, rules: HouseRules): void {
  const within = ` (In "${trigger.name}".)`;
  steps.forEach((step, index) => {
    const here = `${path}.${index}`;
    if ("save" in step) {
      checkBlank(`${here}.save.dc`, step.save.dc, triggerBlank(trigger.when, "dc"), rules, within);
      checkSteps(`${here}.save.failed`, step.save.failed ?? [], trigger, rules);
      checkSteps(`${here}.save.succeeded`, step.save.succeeded ?? [], trigger, rules);
    } else if ("table" in step) {
      if (!findNamed(rules.tables, step.table))
        throw wrong(`${here}.table`, `There is no table "${step.table}".${within}`);
    } else if (!("tag" in step)) {
      for (const [kind, formula] of Object.entries<Formula>(step)) {
        checkBlank(`${here}.${kind}`, formula, triggerBlank(trigger.when, "amount"), rules, within);
      }
    }
  });
}

function checkTrigger(path: string, trigger: Trigger, rules: HouseRules): void {
  if ((trigger.when === "fallsBelow") !== (trigger.below !== undefined)) {
    throw wrong(`${path}.below`, `"below" goes with "fallsBelow", and only with it. (In "${trigger.name}".)`);
  }
  if (trigger.uses !== undefined && trigger.when !== "tapped") {
    throw wrong(`${path}.uses`, `Only a tapped trigger has uses. (In "${trigger.name}".)`);
  }
  if (allSteps(trigger.do).length > PACK_LIMITS.steps) {
    throw wrong(`${path}.do`, `A trigger has at most ${PACK_LIMITS.steps} steps. (In "${trigger.name}".)`);
  }
  checkSteps(`${path}.do`, trigger.do, trigger, rules);
}

function checkNames(shelf: "tables" | "triggers", items: readonly { name: string }[]): void {
  items.forEach((item, index) => {
    if (findNamed(items, item.name) !== item)
      throw wrong(`${shelf}.${index}.name`, `Two ${shelf} are named "${item.name}".`);
  });
}

/** What a pack's shape cannot say. Throws a Refusal that names the first blank at fault. */
export function checkPack(pack: Pack, settings: Rulings): void {
  if (JSON.stringify(pack).length > PACK_LIMITS.characters) {
    throw wrong("rules", `A pack holds at most ${PACK_LIMITS.characters} characters in all.`);
  }
  const rules = rulesOf({ settings, rules: pack });
  for (const [key, blank] of Object.entries(FORMULA_BLANKS) as [keyof typeof FORMULA_BLANKS, Blank][]) {
    checkBlank(`numbers.${key}`, rules[key], blank, rules);
  }
  checkNames("tables", pack.tables);
  checkNames("triggers", pack.triggers);
  for (const [index, trigger] of pack.triggers.entries()) checkTrigger(`triggers.${index}`, trigger, rules);
}
