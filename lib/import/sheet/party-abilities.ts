import { type ClassLevels, findClass } from "@/lib/campaign/characters/classes";
import { ABILITIES, type Ability, modifier } from "@/lib/rules/fifth-edition";
import { proficiencyAt } from "@/lib/rules/pack/names";
import { ABILITY_NAMES, eachAbility } from "../draft";
import { wordsOf } from "../text";
import type { Warn } from "../warnings";
import { parseWhole, parseYesNo } from "./cells";
import type { Cells, Columns, Read } from "./party-headers";

/** "16 (+3)", "16/+3" or "+3 (16)". */
export const SCORE_AND_MODIFIER = /^(\d+)[\s/(]+(?:[+−–-]\d+|0)\)?$|^[+−–-]\d+\s*\((\d+)\)$/;

export function hasScoreColumn(columns: Columns, ability: Ability): boolean {
  return Boolean(columns[ability] ?? columns[`${ability}Modifier`]);
}

export function readScores(
  read: Read,
  cells: Cells,
  columns: Columns,
  warn: Warn,
): { scores: Partial<Record<Ability, number>>; modifiers: Ability[] } {
  const written = eachAbility((ability) => read(ability, parseScore));
  const filled = ABILITIES.filter((ability) => written[ability] !== undefined);
  const numbers = filled.map((ability) => written[ability] ?? 0);
  const signed = filled.filter((ability) => /^[+−–-]\s*[\d.,]+$/.test(cells[ability] ?? ""));
  const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
  // Nobody has 5 or less in every ability, or 0 in one and nothing above 10.
  const allModifiers = most <= (least <= 0 || signed.length > 0 ? 10 : 5);
  // No modifier is +16, so a row like that has only been given signs.
  const signsMeanModifiers = signed.every((ability) => (written[ability] ?? 0) <= 10);
  const modifiers: Ability[] = [];
  const scores = eachAbility((ability) => {
    const score = written[ability];
    if (score !== undefined && !allModifiers && !(signsMeanModifiers && signed.includes(ability))) return score;
    const bonus = score ?? read(`${ability}Modifier`, parseWhole);
    if (bonus === undefined) {
      if (hasScoreColumn(columns, ability))
        warn(`No ${ability.toUpperCase()} score is given, so 10 was used.`, "ifNew");
      return undefined;
    }
    warn("Abilities are given as modifiers, so each score is a guess: +3 became 16.", "ifNew");
    modifiers.push(ability);
    return 10 + 2 * bonus;
  });
  return { scores, modifiers };
}

function parseScore(cell: string): number | undefined {
  const pair = SCORE_AND_MODIFIER.exec(cell);
  return parseWhole(pair?.[1] ?? pair?.[2] ?? cell);
}

export function readSaves(
  read: Read,
  scores: Record<Ability, number>,
  classes: readonly ClassLevels[],
  level: number,
): Record<Ability, number> {
  const proficient = read("proficientSaves", parseAbilities) ?? findClass(classes[0]?.name ?? "")?.saves ?? [];
  return eachAbility((ability) => {
    // A save column holds the bonus, or a tick for proficiency.
    const given = read(`${ability}Save`, (cell) => parseWhole(cell) ?? parseYesNo(cell));
    if (typeof given === "number") return given;
    const isProficient = given ?? proficient.includes(ability);
    return modifier(scores[ability]) + (isProficient ? proficiencyAt(Math.max(1, level)) : 0);
  });
}

function parseAbilities(cell: string): Ability[] | undefined {
  const words = wordsOf(cell);
  const named = ABILITIES.filter((ability) => words.includes(ability) || words.includes(ABILITY_NAMES[ability]));
  return named.length > 0 ? named : undefined;
}
