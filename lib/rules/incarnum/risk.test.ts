import { describe, expect, test } from "vitest";
import { newCharacter } from "@/lib/campaign/characters/sheet";
import { AUTHORS_RULES, DEFAULT_SETTINGS } from "@/lib/campaign/state";
import { typedDice } from "@/lib/dice/dice";
import { parseAmount } from "@/lib/dice/notation";
import { castRisk, lossRisk } from "@/lib/risk/odds";
import { NO_PACK } from "@/lib/rules/pack/pack";
import { assaultLosses, vileFoeLosses, whisperLosses } from "./risk";
import { planSave } from "./saving-throw";
import { planStrain, strain } from "./strain";

const soul = (sheet) => newCharacter("wren", 0, { name: "Wren", ...sheet }, AUTHORS_RULES);
const plan = (saveBonus, options = {}, exhaustion = 0, edition = "2014") =>
  planSave(soul({ exhaustion }), "con", { saveBonus, ...options }, { ...DEFAULT_SETTINGS, edition });
const TABLE = { settings: DEFAULT_SETTINGS, rules: NO_PACK };
const riskOf = (losses, incarnum) => lossRisk(TABLE, soul({ incarnum }), losses);
const strainRisk = (planned, incarnum = 100) =>
  castRisk(TABLE, soul({ incarnum }), { level: 1, strain: planned, mark: null });
const cast = (level, save) => ({ ...planStrain(soul({}), level, {}, AUTHORS_RULES), save });
const meanOf = (losses) => riskOf(losses, 100).meanLoss;

describe("the mean loss", () => {
  test.each([
    ["a sure failure", plan(-30), "21/2"],
    ["a sure success", plan(30), "5"],
    ["+2", plan(2), "31/4"],
    ["+2 with advantage", plan(2, { advantage: true }), "51/8"],
    ["+2 with disadvantage", plan(2, { disadvantage: true }), "73/8"],
    ["+2 with Bless", plan(2, { bless: true }), "113/16"],
    ["+2 with 2024 Exhaustion 2", plan(2, {}, 2, "2024"), "177/20"],
  ])("of a level 3 cast at %s", (_, save, mean) => {
    expect(strainRisk(cast(3, save)).meanLoss.toFraction()).toBe(mean);
  });

  test.each([
    [1, [7.75, 7.2, 6.375, 5.275]],
    [3, [8.3, 7.75, 6.925, 5.825]],
    [5, [8.85, 8.3, 7.475, 6.375]],
    [9, [9.95, 9.4, 8.575, 7.475]],
  ])("of a level %i cast at +0, +2, +5 and +9", (level, means) => {
    expect([0, 2, 5, 9].map((bonus) => strainRisk(cast(level, plan(bonus))).meanLoss.valueOf())).toEqual(means);
  });

  test("to a Vile Foe of CR 1/4, 5, 13 and 21 at +1", () => {
    expect(
      [0.25, 5, 13, 21].map((cr) => meanOf(vileFoeLosses(soul({}), cr, plan(1), AUTHORS_RULES)).valueOf()),
    ).toEqual([0.4, 2.5, 9.1, 18.9]);
  });

  test.each([
    ["half", "11/2"],
    ["none", "21/5"],
  ])("to a 2d6 drain, DC 14 for %s at +1", (onSuccess, mean) => {
    const losses = assaultLosses(parseAmount("2d6"), { ability: "con", dc: 14, onSuccess }, plan(1));
    expect(meanOf(losses).toFraction()).toBe(mean);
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
    expect(strainRisk(cast(level, plan(bonus)), incarnum).possession.toFraction()).toBe(odds);
  });

  test("from each Whisper die with 4 Incarnum", () => {
    const odds = ["d4", "d6", "d8", "d10"].map((die) => riskOf(whisperLosses(die), 4).possession.toFraction());
    expect(odds).toEqual(["1/4", "1/2", "5/8", "7/10"]);
  });

  test("is what the rule itself gives over every face of every die", () => {
    const save = plan(1, { bane: true, flat: 2 }, 1, "2024");
    const caster = soul({ incarnum: 8 });
    const rolls = [20, 4, 6, 6, 6].reduce(
      (all, sides) => all.flatMap((faces) => Array.from({ length: sides }, (_, index) => [...faces, index + 1])),
      [[]],
    );
    const falls = rolls.filter((faces) => strain(caster, cast(2, save), typedDice(faces)).state.possessed);
    expect(strainRisk(cast(2, save), 8).possession.mul(rolls.length).valueOf()).toBe(falls.length);
  });
});
