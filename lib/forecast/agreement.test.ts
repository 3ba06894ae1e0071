import { expect, test } from "vitest";
import { checkPack } from "@/lib/rules/house/check-pack";
import { OCCASIONS } from "@/lib/rules/pack/pack";
import { finish } from "@/lib/slices";
import { seeded } from "@/test/support/random";
import { TestTable } from "@/test/support/table";
import { QUIET_DAY } from "./day";
import { Forecaster } from "./forecaster";
import { sampledOutlook } from "./sample";
import { subjectUnder } from "./subject";
import { isolde } from "./testing";

const [CASES, RUNS, DAYS] = [18, 250, 3];

const NUMBERS = {
  maxIncarnum: [30, "20 + 4 * characterLevel"],
  strainFromLevel: [0, 2],
  strainAbility: ["wis"],
  strainDc: ["8 + 2 * level", "18 - incarnum / 5"],
  strainLoss: ["(level)d6 + 1", "2d4 + exhaustion", "max(1d10, incarnum / 4)"],
  strainOnSuccess: ["none"],
  vileLoss: ["(cr)d2"],
  longRestGain: ["best / 2 + 1d4", "2d6"],
  pushDie: ["d4"],
  lethalExhaustion: [3],
  maxIntegrity: [4],
  corruptsFromLevel: [2],
};
/** A forecast has no hit points and no buttons, and ends at a Possession. */
const NEVER = ["droppedToZeroHp", "tapped", "possessed", "released"];
const WHENS = OCCASIONS.filter((when) => !NEVER.includes(when));
const STEPS = [
  { lose: "1d6" },
  { lose: "exhaustion + void" },
  { gain: "1d4" },
  { gain: 6 },
  { exhaustion: 1 },
  { mark: 1 },
  { unmark: 1 },
  { lose: "pick(exhaustion + 1, 2, 5, 1)" },
  { lose: "if(classLevel('Wizard'), 1d4, 2)", whom: "party" },
  { gain: 5, whom: "others" },
  { lose: "amount / 2" },
  { lose: "1 + count('Stress')" },
  { tag: "Stress" },
  { untag: "Moon" },
  { damage: "d4" },
  { heal: 2 },
];
const TESTS = ["incarnum > maxIncarnum / 2", "count('Moon') = 0", "exhaustion >= 1"];

const TAGS = [
  {
    name: "Moon",
    until: "shortRest",
    changes: { strainDc: "value - 4", longRestGain: "value / 2", assaultLoss: "value + 2" },
  },
  { name: "Defile", chosen: true, changes: { strainLoss: "value - 2" } },
  { name: "Stress" },
];

/** Each case also has one heavy trigger for `surely`, on a day that sets it off, so that no occasion goes untried. */
function randomCase(random, surely, seed) {
  const steps = () => [random.pick(STEPS), ...(random.chance(0.3) ? [random.pick(STEPS)] : [])];
  const triggers = Array.from({ length: random.int(1, 2) }, (_, index) => {
    const when = random.pick(WHENS);
    const save = { ability: "cha", dc: 12, failed: steps(), succeeded: random.chance(0.3) ? steps() : [] };
    const secret = random.chance(0.2);
    return {
      name: `Trigger ${index}`,
      when,
      ...(when === "fallsBelow" && { below: 20 }),
      secret,
      ...(random.chance(0.3) && { if: random.pick(TESTS) }),
      do: random.chance(0.3) ? [{ save }] : steps(),
    };
  });
  triggers.push({
    name: "Toll",
    when: surely,
    ...(surely === "fallsBelow" && { below: 15 }),
    do: [{ lose: "d4 + 5" }],
  });
  const tags = [[], ["Moon"], ["Defile"], ["Moon", "Defile"]][seed % 4];
  triggers.push({
    name: "Tide",
    when: "cast",
    if: "count('Moon')",
    do: [{ lose: "1 + 2 * count('Defile')", whom: "party" }],
  });
  const numbers = Object.fromEntries(random.some(Object.keys(NUMBERS)).map((key) => [key, random.pick(NUMBERS[key])]));
  const settings = {
    edition: random.pick(["2014", "2024"]),
    pushDice: random.pick(["sum", "multiply"]),
    systems: ["incarnum", "corruption"],
  };
  const sheet = {
    incarnum: random.int(24, 30),
    integrity: 2,
    exhaustion: random.int(0, 2),
    hitDice: { d10: 1, d6: 2 },
  };
  const subject = isolde(
    { numbers: { maxIncarnum: 40, strainSave: seed % 5 > 0, ...numbers }, tags: TAGS, triggers },
    sheet,
    settings,
  );
  subject.character.toggles = { ...subject.character.toggles, bless: random.chance(0.3) };
  const day = {
    ...QUIET_DAY,
    tags,
    spells: Array.from({ length: random.int(2, 4) }, () => random.int(0, 4)),
    holy: random.int(0, 1),
    tagged: random.int(0, 1),
    shortRests: surely === "shortRest" ? 1 : random.int(0, 1),
    hitDice: random.int(0, 2),
    foes: random.chance(0.5) ? [{ type: "fiend", cr: random.int(1, 8) }] : [],
    assaults: random.chance(0.5)
      ? [{ amount: "2d4", ...(random.chance(0.5) && { save: { ability: "wis", dc: 12, onSuccess: "half" } }) }]
      : [],
    otherLoss: random.pick(["", "1d4"]),
    pushing: random.chance(0.4) ? { below: 12, upTo: 3 } : null,
    measure:
      ["fumbled", "mutation"].includes(surely) || random.chance(0.3) ? { fumble: 0.3, hit: 0.4, ruleOf7: 0.1 } : null,
  };
  return { subject, day };
}

/** The first case that the forecast says it can answer exactly, so that a wrong claim is caught too. */
function exactCase(seed) {
  for (const random = seeded(seed); ; ) {
    const { subject, day } = randomCase(random, WHENS[seed % WHENS.length], seed);
    checkPack(subject.rules, subject.settings);
    const exact = finish(new Forecaster(subject).exactly(day, DAYS));
    if (exact) return { subject, day, exact };
  }
}

test("for random packs and days, the exact forecast agrees with campaigns played through decide", () => {
  const scores = [];
  for (let seed = 1; seed <= CASES; seed++) {
    const { subject, day, exact } = exactCase(seed);
    const played = finish(sampledOutlook(subject, day, DAYS, RUNS, seed));
    for (const [index, { nightfall, ...chances }] of exact.days.entries()) {
      for (const [fate, chance] of Object.entries(chances)) {
        const error = Math.sqrt((chance * (1 - chance)) / RUNS);
        const gap = played.days[index][fate] - chance;
        expect(Math.abs(gap), `seed ${seed}: ${fate} on day ${index + 1}`).toBeLessThanOrEqual(4 * error + 1 / RUNS);
        if (chance > 0.05 && chance < 0.95) scores.push(gap / error);
      }
    }
    for (const cause of Object.keys({ ...exact.flow, ...played.flow })) {
      const gap = (exact.flow[cause] ?? 0) - (played.flow[cause] ?? 0);
      expect(Math.abs(gap), `seed ${seed}: the flow from ${cause}`).toBeLessThan(1.2);
    }
  }
  // Together the gaps are no wider than chance makes them, and enough of the cases could have gone either way.
  expect(scores.length).toBeGreaterThan(CASES);
  expect(Math.sqrt(scores.reduce((total, score) => total + score ** 2, 0) / scores.length)).toBeLessThan(1.35);
});

test("where counts grow and steps reach others, the whole party is sampled, and agrees with a campaign played by hand", () => {
  const table = new TestTable();
  const ids = ["Wren", "Ash"].map((name) => table.add({ name, incarnum: 60 }));
  const rules = {
    numbers: { strainSave: false, strainLoss: "level", longRestGain: 1 },
    tags: [{ name: "Defile", chosen: true }],
    triggers: [
      {
        name: "Blight",
        when: "cast",
        if: "count('Defile')",
        do: [{ tag: "Ash" }, { lose: "count('Ash')", whom: "others" }],
      },
    ],
  };
  table.send({ type: "setRules", rules });
  const days = [
    { ...QUIET_DAY, spells: [3], shortRests: 1 },
    { ...QUIET_DAY, spells: [1, 1], tags: ["Defile"] },
  ];
  const [member, other] = ids.map((id, at) => ({ character: table.character(id), day: days[at] }));
  const terms = { settings: table.state.settings, rules: table.state.rules, days: 3, rested: false };
  const forecaster = new Forecaster(subjectUnder(member.character, terms, [other]), { exact: 1e6, sampled: 1000 });
  const outlook = finish(forecaster.outlook(member.day, 3));

  const played = outlook.days.map(() => {
    table.send({ type: "cast", characterId: ids[0], level: 3 });
    for (const level of [1, 1]) table.send({ type: "cast", characterId: ids[1], level, tags: ["Defile"] });
    const { incarnum } = table.character(ids[0]);
    table.send({ type: "longRest" });
    return incarnum;
  });
  expect(played).toEqual([54, 45, 32]);
  expect([outlook.runs, outlook.days.map(({ nightfall }) => nightfall[1])]).toEqual([100, played]);
});
