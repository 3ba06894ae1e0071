import { Budget, REQUEST_BUDGET } from "@/lib/budget";
import { type PackFile, packFileSchema } from "@/lib/campaign/schema/pack";
import { isRefusal, orRefusal, type Refusal } from "@/lib/refusal";
import { type Blank, checkFormula } from "@/lib/rules/house/check-formula";
import { checkPack, checkStoredPack } from "@/lib/rules/house/check-pack";
import type { Formula } from "@/lib/rules/pack/formula";
import { AUTHORS, type Numbers } from "@/lib/rules/pack/numbers";
import { findNamed, type HouseRules, NO_PACK, type Pack } from "@/lib/rules/pack/pack";
import type { Rulings } from "@/lib/rules/pack/rulings";
import { tagsGivenBy } from "@/lib/rules/pack/uses";
import { NUMBER_NAMES, quoted } from "@/lib/words/terms";

export interface Problem {
  /** Its path in the pack, such as "triggers.0.do.1.lose". */
  blank: string;
  why: string;
}

export function whyNotFormula(formula: Formula, blank: Blank, rules: HouseRules): string | null {
  if (String(formula).trim() === "") return "Fill this in.";
  const checked = orRefusal(() => checkFormula(formula, blank, rules));
  return isRefusal(checked) ? checked.message : null;
}

/** What a pack's check refused it for. */
export function problemOf({ details }: Refusal): Problem {
  return { blank: String(details?.blank), why: String(details?.why).replace(/ \(In ".*"\.\)$/s, "") };
}

function firstProblemIn(pack: Pack, settings: Rulings, check: typeof checkPack): Problem[] {
  try {
    check(pack, settings);
    return [];
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return [problemOf(error)];
  }
}

/** The server's check stops at its first problem, so each trigger is also checked in a pack of its own. */
function problemsInTriggers(pack: Pack, settings: Rulings): Problem[] {
  const { lethalExhaustion, maxIntegrity } = { ...AUTHORS, ...pack.numbers };
  const tables = pack.tables.flatMap((table) =>
    findNamed(pack.tables, table.name) === table ? { name: table.name, rows: [] } : [],
  );
  // A trigger may count a tag that another one gives.
  const known = [...pack.tags.map(({ name }) => name), ...pack.triggers.flatMap(tagsGivenBy)];
  const tags = [...new Set(known.map((name) => name.toLowerCase()))].map((name) => ({ name }));
  return pack.triggers.flatMap((trigger, index) =>
    firstProblemIn(
      { ...NO_PACK, numbers: { lethalExhaustion, maxIntegrity }, tags, tables, triggers: [trigger] },
      settings,
      checkStoredPack,
    ).map(({ blank, why }) => ({ blank: blank.replace("triggers.0", `triggers.${index}`), why })),
  );
}

/** Why the server would refuse this pack, found by the server's own checks. Every trigger at fault is named. */
export function problemsIn(pack: Pack, settings: Rulings): Problem[] {
  const misshapen = (packFileSchema.safeParse(pack).error?.issues ?? []).map(({ path, message }) => ({
    blank: path.join("."),
    why: path.at(-1) === "table" ? "Choose a table." : `${message}.`,
  }));
  const found = [...misshapen, ...firstProblemIn(pack, settings, checkPack)];
  if (found.length === 0) return [];
  // This runs at each key press, so all the triggers share one budget.
  return [...found, ...new Budget(REQUEST_BUDGET).run(() => problemsInTriggers(pack, settings))];
}

/** Where a DM would look for a blank: "Strain's DC", or "The trigger “Cursed ring”". */
export function placeOf(blank: string, pack: Pick<PackFile, "tags" | "tables" | "triggers">): string {
  const [shelf, key] = blank.split(".");
  if (shelf === "clauses" && key) return `Rule ${Number(key) + 1} in prose`;
  if (shelf === "numbers") return NUMBER_NAMES[key as keyof Numbers] ?? "The numbers";
  if (shelf === "formatVersion") return "The format's version";
  if (key === undefined || (shelf !== "triggers" && shelf !== "tables" && shelf !== "tags")) return "The rules";
  const name = pack[shelf]?.[Number(key)]?.name;
  const kind = shelf.slice(0, -1);
  return typeof name === "string" && name ? `The ${kind} ${quoted(name)}` : `A ${kind}`;
}
