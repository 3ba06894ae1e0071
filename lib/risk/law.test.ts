import { describe, expect, test } from "vitest";
import { isRefusal } from "@/lib/refusal";
import { OCCASIONS } from "@/lib/rules/pack/pack";
import { COMMAND_TYPES, randomCommand } from "@/test/support/arbitraries";
import { enumerate, risksIn } from "@/test/support/enumerate";
import { randomPack, randomTrigger } from "@/test/support/makers/packs";
import { seeded } from "@/test/support/random";
import { randomTable } from "@/test/support/random-play";
import { BOTH_SYSTEMS, TestTable } from "@/test/support/table";
import { isDangerous } from "./count";
import { stakesOf } from "./risk";
import { STAKES } from "./stakes";

/** Small dice keep the enumeration short, and a trigger on each occasion in turn makes every command a danger. */
function harshPack(random, round: number) {
  const pack = randomPack(random);
  const curses = [0, 4, 8].map((offset) => {
    const curse = randomTrigger(random, `Curse ${offset}`, OCCASIONS[(round + offset) % OCCASIONS.length], 2);
    return { ...curse, for: undefined, do: [...curse.do, { lose: "d3" }] };
  });
  const numbers = { ...pack.numbers, strainLoss: "d3 + level", vileLoss: "cr / 3 + 1", tasteCost: "d4" };
  return { ...pack, numbers, triggers: [...pack.triggers, ...curses] };
}

function weaken(table, random) {
  for (const { id, maxIntegrity, maxHp } of table.state.characters.values()) {
    const values = { incarnum: random.pick([0, 2, 3, 4, 5, 6, 7]), dead: false, exhaustion: random.int(0, 2) };
    const integrity = maxIntegrity - random.int(0, 1);
    const track = { integrity, void: integrity - 1, mayAnchor: true };
    table.attempt({ type: "correct", characterId: id, values: { ...values, ...track, ...(maxHp && { hp: 1 }) } });
    const whose = random.chance(0.3) ? { table: true } : { characterId: id };
    table.attempt({
      type: "setTag",
      ...whose,
      text: random.pick(["Moon", "Amulet", "Stress"]),
      count: random.int(0, 2),
    });
  }
}

function attempt(work) {
  try {
    return work();
  } catch (error) {
    if (isRefusal(error)) return null;
    throw error;
  }
}

/** One of the types that have been judged least often, if this seat can send any of them now. */
function rareCommand(table, seat, random, judged) {
  const choices = { log: table.log(seat, 8), replays: true };
  const byCount = COMMAND_TYPES.toSorted((a, b) => (judged.get(a) ?? 0) - (judged.get(b) ?? 0));
  try {
    return randomCommand(table.view(seat), random, { ...choices, without: byCount.slice(random.pick([4, 30, 99])) });
  } catch {
    return randomCommand(table.view(seat), random, choices);
  }
}

/** Random campaigns on the brink. Each command is given before it is sent. They go on until `isEnough`. */
function* commandsOnTheBrink(isEnough: (seeds: number) => boolean, judged = new Map()) {
  for (let seed = 1; seed <= 60 && !isEnough(seed - 1); seed++) {
    const { table, random } = randomTable(seed, { ...BOTH_SYSTEMS, concentration: seed % 2 === 0 });
    for (let step = 0; step < 80; step++) {
      if (step % 20 === 0) table.attempt({ type: "setRules", rules: harshPack(random, seed + step / 20) });
      if (step % 4 === 0) weaken(table, random);
      const seat = random.chance(0.7) ? table.dm : random.pick([...table.state.seats.values()]);
      const command = rareCommand(table, seat, random, judged);
      if (command.type === "removeSeat" && command.seatId === table.dm.id) continue;
      yield { table, seat, command, where: `seed ${seed}, step ${step}: ${JSON.stringify(command)}` };
      table.attempt(command, seat);
      // Saves are left owed now and then, but not so many that nothing can be enumerated.
      if (table.prompts().filter(({ kind }) => kind === "save").length > 2) table.attempt({ type: "answerAllSaves" });
    }
  }
}

/** The odds, and the ends that judge them. Null if the command is refused, or either has too many ways to count. */
function oddsAndEnds(table, command, { from = table.dm, most }) {
  if (isRefusal(table.fork().attempt(command, from))) return null;
  // The enumeration goes first, since it is the quicker to give up.
  const ends = enumerate(table, command, { from, most });
  const risks = ends && attempt(() => table.preview(command, from))?.risks;
  return risks && !risks.some(({ partial }) => partial) ? { risks, ends } : null;
}

const chances = (risks) =>
  risks.map(({ characterId, possession, death, void: lost }) => ({ characterId, possession, death, void: lost }));

const onScreen = (view, command) =>
  stakesOf(view, command)
    .risks.filter(isDangerous)
    .map((risk) => ({
      characterId: risk.before.id,
      possession: +risk.possession,
      death: +risk.death,
      void: +risk.void,
    }));

describe("over every type of command and random packs", () => {
  test("the DM's odds, on the server and on the panel, equal an enumeration through decide", () => {
    const [judged, harmful] = [new Map(), new Set()];
    let uncertain = 0;
    const unjudged = () => COMMAND_TYPES.filter((type) => !judged.has(type));
    const isEnough = (seeds) => seeds >= 10 && unjudged().length === 0 && harmful.size > 15 && uncertain > 50;
    for (const { table, seat, command, where } of commandsOnTheBrink(isEnough, judged)) {
      // Only a player can send this one.
      const from = command.type === "claimCharacter" ? seat : table.dm;
      const { risks, ends } = oddsAndEnds(table, command, { from, most: 250 }) ?? {};
      if (!ends) continue;
      judged.set(command.type, (judged.get(command.type) ?? 0) + 1);
      const expected = risksIn(ends, table.state, command);
      if (from === table.dm) expect(chances(risks), where).toEqual(expected);
      if (STAKES[command.type] === "played") expect(onScreen(table.view(), command), where).toEqual(expected);
      uncertain += expected.filter(({ possession }) => possession > 0 && possession < 1).length;

      if (harmful.has(command.type)) continue;
      const byItself = risksIn(enumerate(table, command, { from, saves: false }), table.state, command);
      if (byItself.length === 0) continue;
      harmful.add(command.type);
      expect(STAKES[command.type], `${where} does harm`).not.toBe("none");
    }
    expect(unjudged()).toEqual([]);
    expect(harmful.size).toBeGreaterThan(15);
    expect(uncertain).toBeGreaterThan(50);
  });

  test("so do they where steps pass from soul to soul", () => {
    let [judged, reached] = [0, 0];
    for (let seed = 1; seed <= 70; seed++) {
      const random = seeded(seed);
      const table = new TestTable({ ...BOTH_SYSTEMS, concentration: true }, seed);
      const ids = ["Wren", "Ash", "Vex"].map((name) => table.add({ name, maxHp: 9 }));
      const [characterId, allyId] = ids;
      const whens = [
        "tapped",
        "cast",
        random.pick(["dawn", "longRest"]),
        random.pick(["possessed", "fallsBelow", "droppedToZeroHp"]),
      ];
      const triggers = whens.map((when) => {
        const trigger = randomTrigger(random, when, when, 1);
        const step = random.pick([{ lose: "d2 + 1" }, { lose: "amount + 1" }, { damage: "d2" }]);
        return {
          ...trigger,
          for: "bearers",
          do: [...trigger.do, { ...step, whom: when === "tapped" ? "ally" : random.pick(["others", "party"]) }],
        };
      });
      const bearers = whens.map((trigger, at) => ({
        trigger,
        characterIds: [at < 2 ? characterId : random.pick(ids)],
      }));
      const numbers = { strainSave: false, strainLoss: "d3", longRestGain: "d2 - 1" };
      table.send({ type: "setRules", rules: { ...randomPack(random), off: [], numbers, triggers }, bearers });
      weaken(table, random);
      for (const command of [
        { type: "cast", characterId, level: 1, tags: seed % 3 ? [] : ["Defile"] },
        { type: "useTrigger", characterId, trigger: "tapped", allyId },
        { type: "longRest", nights: seed % 4 ? 1 : 2 },
        { type: "narrativeLoss", characterIds: [random.pick(ids)], amount: "d4 + 2" },
        {
          type: "assault",
          characterIds: [random.pick(ids)],
          amount: 4,
          save: { ability: "wis", dc: 11, onSuccess: "half" },
        },
      ]) {
        const { risks, ends } = oddsAndEnds(table, command, { most: 130 }) ?? {};
        if (!ends) continue;
        const expected = risksIn(ends, table.state, command);
        expect([chances(risks), onScreen(table.view(), command)], `seed ${seed}: ${command.type}`).toEqual([
          expected,
          expected,
        ]);
        judged++;
        const named = command.characterIds ?? [characterId];
        if (command.type !== "longRest" && expected.some((risk) => !named.includes(risk.characterId))) reached++;
      }
    }
    expect(judged).toBeGreaterThan(100);
    expect(reached, "commands that endanger someone whom they do not name").toBeGreaterThan(20);
  });

  test("a player's odds are the same whatever the DM keeps secret", () => {
    let [compared, dangerous] = [0, 0];
    for (const { table, seat, command, where } of commandsOnTheBrink((seeds) => seeds >= 10)) {
      const { state } = table;
      const player = state.seats.get(seat.id);
      if (player.role !== "player") continue;
      const answer = () => attempt(() => table.preview(command, player));
      const plain = answer();
      table.state = withOtherSecrets(state, player);
      expect(answer(), where).toEqual(plain);
      table.state = state;
      compared++;
      if (plain?.risks.length > 0) dangerous++;
    }
    expect(compared).toBeGreaterThan(100);
    expect(dangerous).toBeGreaterThan(10);
  });
});

/** The same campaign to this player, with a deadly secret trigger on every occasion and other numbers out of sight. */
function withOtherSecrets(state, player) {
  const deadly = OCCASIONS.map((when) => ({
    name: `Doom ${when}`,
    when,
    below: 99,
    secret: true,
    mayPossess: true,
    do: [{ lose: 99 }],
  }));
  const prompts = [...state.prompts].map(([id, prompt]) => {
    const { threat } = prompt;
    if (threat?.rule !== "assault") return [id, prompt];
    return [
      id,
      { ...prompt, threat: { ...threat, save: { ...threat.save, dc: 30 }, rolled: { ...threat.rolled, total: 99 } } },
    ];
  });
  const characters = [...state.characters].map(([id, who]) => [
    id,
    player.characterIds.includes(id) ? who : { ...who, saves: { ...who.saves, con: -30, wis: -30, cha: -30 } },
  ]);
  const rules = { ...state.rules, triggers: [...state.rules.triggers, ...deadly] };
  return { ...state, rules, prompts: new Map(prompts), characters: new Map(characters) };
}
