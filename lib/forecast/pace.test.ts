import { expect, test } from "vitest";
import { rulesOf } from "@/lib/rules/pack/pack";
import { ownDayAt, PACES, sharedDayAt } from "./pace";
import { sampleParty } from "./sample-party";
import { isolde } from "./testing";

const [RULES, PARTY] = [rulesOf(isolde()), sampleParty(5)];

test.each([
  ["Isolde", ["123", "1123", "111122233"]],
  ["Maren", ["12", "112", "111122"]],
  ["Brak", ["1", "1", "111"]],
  ["Vex", ["3", "33", "333333"]],
  ["Pell", ["", "", ""]],
])("at level 5, %s's light, normal and brutal days hold the spell levels %j", (name, expected) => {
  const character = PARTY.find((member) => member.name === name);
  const days = PACES.map((pace) => ownDayAt(pace, character, sharedDayAt(pace, PARTY, RULES), RULES));
  expect(days.map(({ spells }) => spells.join(""))).toEqual(expected);
});
