import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import type { System } from "@/lib/campaign/schema/character";
import { DEFAULT_SETTINGS } from "@/lib/campaign/state";
import { AUTHORS } from "@/lib/rules/pack/numbers";
import { NO_PACK } from "@/lib/rules/pack/pack";
import { formulaInWords } from "@/lib/words/formula-words";
import { FIFTH_EDITION_WORDS } from "@/test/support/fifth-edition";
import { blanksIn } from "./clauses";
import { rulesMarkdown } from "./markdown";
import { rulebookFor, WHOLE_GAME } from "./rulebook";
import { settingsFor } from "./settings";

const CHOICES: [System[]][] = [[["incarnum"]], [["corruption"]], [["corruption", "incarnum"]]];
const bookOf = (systems: System[]) => rulebookFor({ ...WHOLE_GAME, settings: { ...WHOLE_GAME.settings, systems } });
const textOf = (systems: System[]) =>
  bookOf(systems)
    .flatMap(({ title, clauses }) => [title, ...clauses.map(({ text }) => text)])
    .join("\n");

describe("the rulebook", () => {
  test("docs/rules.md is current (npm run docs:rules writes it)", () => {
    const written = readFileSync(new URL("../../docs/rules.md", import.meta.url), "utf8");
    expect(written.replaceAll("\r\n", "\n")).toBe(rulesMarkdown());
  });

  test("Corruption alone has no word of the fifth edition", () => {
    expect(textOf(["corruption"])).toContain("GM");
    expect(textOf(["corruption"])).not.toMatch(FIFTH_EDITION_WORDS);
  });

  test("Incarnum alone says nothing of Corruption", () => {
    expect(textOf(["incarnum"])).not.toMatch(/corrupt|integrity|\bvoid|fumble|mutation|anchor/i);
  });

  test.each(CHOICES)("with %j, each setting on offer is tied to a clause, and no other is", (systems) => {
    const tied = bookOf(systems).flatMap(({ clauses }) => clauses.flatMap(({ setting }) => setting ?? []));
    expect(new Set(tied)).toEqual(new Set(settingsFor({ systems }).map(({ key }) => key)));
  });

  test.each(CHOICES)("with %j, sections have distinct anchors, and coexistence needs both", (systems) => {
    const ids = bookOf(systems).map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
    expect(ids.includes("both")).toBe(systems.length === 2);
  });
});

const clausesUnder = (pack, settings = WHOLE_GAME.settings) =>
  rulebookFor({ settings, rules: { ...NO_PACK, ...pack } }).flatMap(({ clauses }) => clauses);

/** No value here is the author's. */
const ALL_CHANGED = {
  maxIncarnum: 80,
  strainFromLevel: 3,
  strainAbility: "int",
  strainDc: "12 + level",
  strainLoss: "2d12",
  strainOnSuccess: "none",
  holyWords: ["lunar"],
  holyRadiant: false,
  vileTypes: ["fey", "ooze"],
  vileAbility: "cha",
  vileDc: "13 + cr / 3",
  vileLoss: "2 * cr",
  whisperDice: ["d12", "d20"],
  tasteCost: 25,
  longRestGain: "4d12",
  pushDie: "d12",
  lethalExhaustion: 8,
  maxIntegrity: 12,
  corruptsFromLevel: 8,
  anchorHit: 3,
  anchorRuleOf7: 4,
};

describe("a table's rulebook", () => {
  test("with no pack and no new setting, nothing is the table's and nothing is added", () => {
    const sections = rulebookFor({ settings: DEFAULT_SETTINGS, rules: NO_PACK });
    expect(sections.flatMap(({ clauses }) => clauses).filter(({ source }) => source === "table")).toEqual([]);
    expect(sections.map(({ id }) => id).filter((id) => ["house", "concentration", "slots"].includes(id))).toEqual([]);
  });

  test("every number has exactly one blank", () => {
    const blanks = clausesUnder({}).flatMap(({ form }) => (form ? blanksIn(form) : []));
    expect(blanks.sort()).toEqual(Object.keys(AUTHORS).sort());
  });

  test.each(Object.keys(AUTHORS))("changing %s makes its clause the table's, beside the original", (key) => {
    const holdsIt = ({ form }) => form?.includes(`{${key}}`);
    const changed = clausesUnder({ numbers: { [key]: { ...ALL_CHANGED, strainSave: false }[key] } }).find(holdsIt);
    expect(changed).toMatchObject({ source: "table", original: clausesUnder({}).find(holdsIt).text });
    expect(changed.text).not.toBe(changed.original);
  });

  test("with every number changed, none of the author's is left in the prose", () => {
    const sections = rulebookFor({ ...WHOLE_GAME, rules: { ...NO_PACK, numbers: ALL_CHANGED } });
    const prose = sections
      .filter(({ id }) => id !== "concentration")
      .flatMap(({ clauses }) => clauses.map(({ text }) => text));
    const stale =
      /\b(100|76|51|26|18|3d6|1?d10s?|DC 10|5\.5|[Ff]ive|Void [56]|(at|to|below|above|Exhaustion) [56]|Fiend|Undead|[Ff]aithful|Constitution save|Wisdom save|deals radiant)\b/;
    expect(prose.filter((text) => stale.test(text))).toEqual([]);
    expect(prose.join()).toContain("Bright from 61, Dimming from 41, Guttering from 21, Ember from 1");
  });

  test("triggers and tables come first, as sentences", () => {
    const save = {
      ability: "int",
      dc: "8 + level",
      failed: [{ lose: "(level)d4" }, { table: "Omens" }],
      succeeded: [{ gain: 1 }],
    };
    const [trigger, table] = clausesUnder({
      triggers: [{ name: "Echo", when: "cast", for: "bearers", do: [{ save }] }],
      tables: [{ name: "Omens", rows: ["Crows"] }],
    });
    expect(trigger.text).toBe(
      "Echo. When you cast a spell, for its bearers, make an Intelligence save against DC 8 + the spell's level (on a failure, lose Incarnum equal to as many d4 as the spell's level, then roll on “Omens”; on a success, regain 1 Incarnum).",
    );
    expect(table).toMatchObject({ source: "table", rows: ["Crows"] });
  });

  test.each([
    ["10 + cr / 2", "10 + half its Challenge Rating, rounded down"],
    ["max(1, cr)", "its Challenge Rating, at least 1"],
    ["min(2d6, 8)", "2d6, at most 8"],
    ["50 + 5 * characterLevel", "50 + 5 × your level"],
    ["(10 + conMod) * 2", "(10 + your Constitution modifier) × 2"],
    ["20 - (level - 1)", "20 − (the spell's level − 1)"],
    ["(level + 1)d6", "as many d6 as (the spell's level + 1)"],
    ["(3 + wis) / 2", "half of (3 + your Wisdom score), rounded down"],
  ])("%s reads as %s", (formula, words) => {
    expect(formulaInWords(formula)).toBe(words);
  });
});
