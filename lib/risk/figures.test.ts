import { describe, expect, test } from "vitest";
import { typedDice } from "@/lib/dice/dice";
import { planStrain, strain } from "@/lib/rules/incarnum/strain";
import { rulesOf } from "@/lib/rules/pack/pack";
import { solo } from "@/test/support/table";
import { meanLoss } from "./count";
import { stakesOf } from "./risk";

// The author's rules, against figures worked out apart from the code.

function riskOf(sheet, command, settings = {}) {
  const { table, characterId } = solo(sheet, settings);
  const sent = command(characterId, table);
  return stakesOf(table.view(), sent).risks[0];
}

const cast =
  (level, saveBonus, options = {}) =>
  (characterId) => ({ type: "cast", characterId, level, save: { saveBonus, ...options } });
const meanOf = (...given) => Number(meanLoss(riskOf(...given)).toFixed(9));

describe("the mean loss", () => {
  test.each([
    ["a sure failure", cast(3, -30), 21 / 2],
    ["a sure success", cast(3, 30), 5],
    ["+2", cast(3, 2), 31 / 4],
    ["+2 with advantage", cast(3, 2, { advantage: true }), 51 / 8],
    ["+2 with disadvantage", cast(3, 2, { disadvantage: true }), 73 / 8],
    ["+2 with Bless", cast(3, 2, { bless: true }), 113 / 16],
  ])("of a level 3 cast at %s", (_, command, mean) => {
    expect(meanOf({}, command)).toBe(mean);
  });

  test("of a level 3 cast at +2 with 2024 Exhaustion 2", () => {
    expect(meanOf({ exhaustion: 2 }, cast(3, 2), { edition: "2024" })).toBe(177 / 20);
  });

  test.each([
    [1, [7.75, 7.2, 6.375, 5.275]],
    [3, [8.3, 7.75, 6.925, 5.825]],
    [5, [8.85, 8.3, 7.475, 6.375]],
    [9, [9.95, 9.4, 8.575, 7.475]],
  ])("of a level %i cast at +0, +2, +5 and +9", (level, means) => {
    expect([0, 2, 5, 9].map((bonus) => meanOf({}, cast(level, bonus)))).toEqual(means);
  });

  test("to a Vile Foe of CR 1/4, 5, 13 and 21 at +1", () => {
    const meet = (cr) => () => ({ type: "vileFoe", foes: [{ type: "undead", cr }] });
    expect([0.25, 5, 13, 21].map((cr) => meanOf({ saves: { wis: 1, con: 1, cha: 1 } }, meet(cr)))).toEqual([
      0.4, 2.5, 9.1, 18.9,
    ]);
  });

  test.each([
    ["half", 11 / 2],
    ["none", 21 / 5],
  ])("to a 2d6 drain, DC 14 for %s at +1", (onSuccess, mean) => {
    const hit = (id) => ({
      type: "assault",
      characterIds: [id],
      amount: "2d6",
      save: { ability: "con", dc: 14, onSuccess },
    });
    expect(meanOf({ saves: { con: 1 } }, hit)).toBe(mean);
  });
});

describe("the chance of Possession", () => {
  test.each([
    [5, 0, 9, "1123/2160"],
    [1, 2, 9, "323/1080"],
    [3, 2, 1, "1"],
    [3, 2, 5, "347/432"],
    [3, 2, 10, "5/16"],
    [3, 2, 15, "5/108"],
    [3, 2, 18, "1/432"],
    [3, 2, 19, "0"],
  ])("from a level %i cast at +%i with %i Incarnum is %s", (level, bonus, incarnum, odds) => {
    expect(riskOf({ incarnum }, cast(level, bonus)).possession.toFraction()).toBe(odds);
  });

  test("from each Whisper die with 4 Incarnum", () => {
    const giveIn = (die) => (characterId, table) => {
      table.send({ type: "offerWhisper", characterId });
      return { type: "acceptWhisper", promptId: table.promptId(characterId), die };
    };
    const odds = ["d4", "d6", "d8", "d10"].map((die) => riskOf({ incarnum: 4 }, giveIn(die)).possession.toFraction());
    expect(odds).toEqual(["1/4", "1/2", "5/8", "7/10"]);
  });

  test("is what the rule itself gives over every face of every die", () => {
    const options = { saveBonus: 1, bane: true, flat: 2 };
    const { table, characterId } = solo({ incarnum: 8, exhaustion: 1 }, { edition: "2024" });
    const caster = table.character(characterId);
    const plan = planStrain(caster, 2, options, rulesOf(table.state));
    const rolls = [20, 4, 6, 6, 6].reduce(
      (all, sides) => all.flatMap((faces) => Array.from({ length: sides }, (_, index) => [...faces, index + 1])),
      [[]],
    );
    const falls = rolls.filter((faces) => strain(caster, plan, typedDice(faces)).state.possessed);
    const [risk] = stakesOf(table.view(), cast(2, 1, options)(characterId)).risks;
    expect(risk.possession.mul(rolls.length).valueOf()).toBe(falls.length);
  });
});
