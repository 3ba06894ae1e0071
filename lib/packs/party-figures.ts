import { conformed } from "@/lib/campaign/characters/conform";
import type { Character } from "@/lib/campaign/schema/character";
import { mean } from "@/lib/dice/odds";
import { describeTerm, fixedValue, type Term, termDistribution } from "@/lib/dice/term";
import { marksInWords } from "@/lib/rulebook/corruption";
import { halvingInWords } from "@/lib/rulebook/incarnum-losses";
import { sidesOf } from "@/lib/rules/fifth-edition";
import type { FORMULA_BLANKS } from "@/lib/rules/house/check-pack";
import { holyReason, holyWord } from "@/lib/rules/incarnum/holy";
import { termFor } from "@/lib/rules/pack/evaluate";
import { type Formula, namesIn, parseFormula } from "@/lib/rules/pack/formula";
import type { Circumstances } from "@/lib/rules/pack/names";
import type { Numbers } from "@/lib/rules/pack/numbers";
import type { HouseRules } from "@/lib/rules/pack/pack";
import { allOf } from "@/lib/words/lists";
import { counted, isolated, signed } from "@/lib/words/terms";

/** What a rule comes to for the characters who share one answer. */
export interface Figure {
  who: string;
  comes: string;
}

const SAMPLES = { level: [1, 3, 5, 9], cr: [1, 5, 10, 20] };
const SAMPLE_NAMES = { level: "level", cr: "CR" };

function byAnswer(party: readonly Character[], answer: (who: Character) => string): Figure[] {
  const names = new Map<string, string[]>();
  for (const who of party) {
    const comes = answer(who);
    names.set(comes, [...(names.get(comes) ?? []), isolated(who.name)]);
  }
  const isShared = names.size === 1 && party.length > 1;
  return [...names].map(([comes, who]) => ({ who: isShared ? "Everyone" : allOf(who), comes }));
}

function termInWords(term: Term, withDice: boolean): string {
  const fixed = fixedValue(term);
  if (fixed !== null) return String(fixed);
  const about = `about ${mean(termDistribution(term)).round(1).valueOf()}`;
  return withDice ? `${describeTerm(term)}, ${about}` : about;
}

/** The formula must be a valid one. */
export function formulaFigures(formula: Formula, party: readonly Character[], rules: HouseRules): Figure[] {
  const varying = namesIn(parseFormula(formula)).find(
    (name): name is "level" | "cr" => name === "level" || name === "cr",
  );
  const known = new Map<string, string>();
  const at = (who: Character, circumstances: Circumstances): string => {
    const term = termFor(formula, who, rules, circumstances);
    const key = describeTerm(term);
    if (!known.has(key)) known.set(key, termInWords(term, !varying));
    return known.get(key) ?? key;
  };
  return byAnswer(party, (who) =>
    varying
      ? SAMPLES[varying]
          .map((value) => `${at(who, { [varying]: value })} at ${SAMPLE_NAMES[varying]} ${value}`)
          .join(" · ")
      : at(who, {}),
  );
}

type Spell = Character["favourites"][number];

function pinnedSpells(party: readonly Character[], label: string, counts: (spell: Spell) => unknown): Figure[] {
  const names = new Set(party.flatMap(({ favourites }) => favourites.filter(counts).map(({ name }) => isolated(name))));
  const shown = names.size > 6 ? [...[...names].slice(0, 5), `${names.size - 5} more`] : [...names];
  return [{ who: `The party's spells ${label}`, comes: allOf(shown) || "none" }];
}

const averageOf = (die: string): number => (sidesOf(die) + 1) / 2;

/** What one of the pack's numbers, as `rules` has it, comes to for these characters. */
export function numberFigures(key: keyof Numbers, party: readonly Character[], rules: HouseRules): Figure[] {
  const after = (who: Character): Character => conformed(who, rules).state;
  switch (key) {
    case "maxIncarnum":
      return byAnswer(party, (who) => {
        const { incarnum, maxIncarnum } = after(who);
        return incarnum < who.incarnum ? `${maxIncarnum}, losing ${who.incarnum - incarnum} now` : String(maxIncarnum);
      });
    case "strainAbility":
    case "vileAbility":
      return byAnswer(party, ({ saves }) => `${signed(saves[rules[key]])} to save`);
    case "strainDc":
    case "vileDc":
      return formulaFigures(rules[key], party, rules).map(({ who, comes }) => ({ who, comes: `DC ${comes}` }));
    case "strainFromLevel":
      return pinnedSpells(party, "that are too low to Strain", ({ level }) => level < rules.strainFromLevel);
    case "strainSave":
      return [];
    case "strainOnSuccess":
      return [
        { who: "On a success", comes: rules[key] === "half" ? halvingInWords(rules) : "A good save makes magic free." },
      ];
    case "holyWords":
      return pinnedSpells(party, "that are Holy by name", ({ name }) => holyWord(name, rules.holyWords));
    case "holyRadiant":
      return pinnedSpells(party, "that are Holy for being radiant", (spell) => holyReason(spell, rules) === "radiant");
    case "vileTypes":
      return [{ who: "Saves in a day, at most", comes: String(rules.vileTypes.length) }];
    case "whisperDice":
      return [{ who: "On average", comes: allOf(rules.whisperDice.map(averageOf)) }];
    case "pushDie":
      return byAnswer(party, ({ exhaustion }) =>
        exhaustion + 1 >= rules.lethalExhaustion
          ? "the next push kills"
          : `about ${(exhaustion + 1) * averageOf(rules.pushDie)} from the next push`,
      );
    case "lethalExhaustion":
      return byAnswer(party, (who) =>
        after(who).dead ? "dies at once" : `${counted(rules[key] - who.exhaustion, "level")} from death`,
      );
    case "maxIntegrity":
      return [
        ...byAnswer(party, (who) => `Integrity ${after(who).integrity}, Void ${after(who).void}`),
        { who: "From the start", comes: marksInWords(rules) },
      ];
    case "corruptsFromLevel":
      return pinnedSpells(
        party,
        "that corrupt by level",
        ({ level }) => rules.corruptsFromLevel !== null && level >= rules.corruptsFromLevel,
      );
    case "anchorHit":
    case "anchorRuleOf7":
      return byAnswer(party, (who) => {
        const { integrity, maxIntegrity } = after(who);
        const name = key === "anchorHit" ? "a Hit" : "a Rule of 7";
        return `${name} would remove ${Math.min(rules[key], maxIntegrity - integrity)} now`;
      });
    default:
      return formulaFigures(rules[key satisfies keyof typeof FORMULA_BLANKS], party, rules);
  }
}
