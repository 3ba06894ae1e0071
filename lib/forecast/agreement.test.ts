import { expect, test } from "vitest";
import { checkPack } from "@/lib/rules/house/check-pack";
import { OCCASIONS } from "@/lib/rules/pack/pack";
import { finish } from "@/lib/slices";
import { seeded } from "@/test/support/random";
import { QUIET_DAY } from "./day";
import { Forecaster } from "./forecaster";
import { sampledOutlook } from "./sample";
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
];

/** Each case also has one heavy trigger for `surely`, on a day that sets it off, so that no occasion goes untried. */
function randomCase(random, surely) {
  const steps = () => [random.pick(STEPS), ...(random.chance(0.3) ? [random.pick(STEPS)] : [])];
  const triggers = Array.from({ length: random.int(0, 2) }, (_, index) => {
    const when = random.pick(WHENS);
    const save = { ability: "cha", dc: 12, failed: steps(), succeeded: random.chance(0.3) ? steps() : [] };
    const secret = random.chance(0.2);
    return {
      name: `Trigger ${index}`,
      when,
      ...(when === "fallsBelow" && { below: 20 }),
      secret,
      do: random.chance(0.3) ? [{ save }] : steps(),
    };
  });
  triggers.push({
    name: "Toll",
    when: surely,
    ...(surely === "fallsBelow" && { below: 15 }),
    do: [{ lose: "d4 + 5" }],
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
  const subject = isolde({ numbers: { maxIncarnum: 40, ...numbers }, triggers }, sheet, settings);
  subject.character.toggles = { ...subject.character.toggles, bless: random.chance(0.3) };
  const day = {
    ...QUIET_DAY,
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

test("for random packs and days, the exact forecast agrees with campaigns played through decide", () => {
  const scores = [];
  for (let seed = 1; seed <= CASES; seed++) {
    const { subject, day } = randomCase(seeded(seed), WHENS[seed % WHENS.length]);
    checkPack(subject.rules, subject.settings);
    const exact = finish(new Forecaster(subject).exactly(day, DAYS));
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
