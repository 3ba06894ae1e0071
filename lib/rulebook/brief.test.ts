import { expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "@/lib/campaign/state";
import { NO_PACK } from "@/lib/rules/pack/pack";
import { FIFTH_EDITION_WORDS } from "@/test/support/fifth-edition";
import { handoutOf, LETTERS_TO_A_PAGE, rulesInBrief, textOf } from "./brief";
import { gameInALine, lessonsFor } from "./lessons";

const tableOf = (systems, pack = {}) => ({
  settings: { ...DEFAULT_SETTINGS, systems },
  rules: { ...NO_PACK, ...pack },
});
const cardsOf = (table) => lessonsFor(table).map(({ lines }) => lines.map(({ text }) => text).join(" "));

test("Incarnum in brief is no longer than the author's 566 words, and has each of the author's rules", () => {
  const brief = rulesInBrief(tableOf(["incarnum"]));
  expect(brief.map(textOf).join(" ").split(" ").length).toBeLessThanOrEqual(566);
  expect(brief.map(({ id }) => id).join(" ")).toBe(
    "incarnum possession strain holy vile-foe assault might whispers taste short-rest long-rest pushing-past",
  );
});

test("the three cards are in the table's own numbers", () => {
  const numbers = { maxIncarnum: 80, strainLoss: "2d12", longRestGain: 7 };
  const [soul, cost, back] = cardsOf(tableOf(["incarnum"], { numbers }));
  expect(soul).toMatch(/up to 80 Incarnum.*At 0 .*Possessed/);
  expect(cost).toMatch(/Constitution save.*lose 2d12/);
  expect(back).toMatch(/Hit Dice.*regain 7 Incarnum/);
  expect(soul + cost + back).not.toMatch(/100|3d6|corrupt|void/i);
});

test("Corruption's cards have no word of the fifth edition", () => {
  const cards = cardsOf(tableOf(["corruption"], { numbers: { maxIntegrity: 8, corruptsFromLevel: 3 } }));
  expect(cards[0]).toContain("Integrity starts at 8");
  expect(cards[1]).toMatch(/Fumble.*Mutation.*At Void 8/);
  expect(cards[2]).toContain("without magic");
  expect(cards.join() + gameInALine(["corruption"])).not.toMatch(FIFTH_EDITION_WORDS);
});

test("a handout counts the house rules that one page cannot hold", () => {
  const triggers = Array.from({ length: 200 }, (_, n) => ({ name: `Rule ${n}`, when: "cast", do: [{ lose: 1 }] }));
  const { parts, length } = handoutOf(tableOf(["incarnum"], { triggers }));
  const { paragraphs } = parts.at(-1);
  expect(length).toBeLessThanOrEqual(LETTERS_TO_A_PAGE);
  expect(paragraphs[0]).toContain("Rule 0");
  expect(paragraphs.at(-1)).toBe(`The rulebook has ${201 - paragraphs.length} more.`);
});
