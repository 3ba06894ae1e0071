import { dequal } from "dequal";
import { describe, expect, test } from "vitest";
import { SPECTATOR } from "@/lib/campaign/state";
import { bandOf } from "@/lib/rules/incarnum/bands";
import { OCCASIONS } from "@/lib/rules/pack/pack";
import { logOf } from "@/lib/words/story";
import { exportOf } from "../export/long-campaign";
import { api, withBackend } from "../support/app";
import { COMMAND_TYPES, randomCommand } from "../support/arbitraries";
import { NOTHING, narrowed, Twins } from "./twins";

const isAbout = (command, id) => command.characterId === id || dequal(command.characterIds, [id]) || !!command.promptId;

const otherBearers = ({ state }, trigger, id) =>
  [...state.characters.values()].flatMap((each) => (each.id !== id && each.bears.includes(trigger) ? each.id : []));

/** Any command that names this character and no other, or the undoing or amending of an entry that `mayUndo`. */
function doneTo(id, { tables: [table], random }, mayUndo) {
  const view = narrowed(table.view(), (each) => each === id);
  const log = logOf(table.log(table.dm, 30)).filter((entry) => !entry.undoneBy && entry.undoable && mayUndo(entry));
  const own = view.characters[0];
  if (log.length > 0 && random.chance(0.3)) {
    const { version, amendable } = random.chance(0.5) ? log.at(-1) : random.pick(log);
    const changes =
      amendable?.amount === undefined ? { save: { flat: random.int(-9, 9) } } : { amount: random.int(1, 9) };
    return {
      version,
      replay: true,
      ...(amendable && random.chance(0.5) ? { type: "amend", changes } : { type: "undo" }),
    };
  }
  if (own?.status === "possessed" && random.chance(0.5)) return { type: "release", characterId: id, incarnum: 9 };
  if (random.chance(0.2)) return { type: "narrativeLoss", characterIds: [id], amount: 999, reason: "The pact" };
  for (let tries = 0; tries < 20; tries++) {
    const command = randomCommand(view, random, {
      without: ["placeCharacter", "reveal", "claimCharacter", "replaceLink"],
    });
    if (!isAbout(command, id)) continue;
    // The list of bearers is sent whole, so the others must stay on it.
    if (command.type === "setBearers") command.characterIds.push(...otherBearers(table, command.trigger, id));
    return command;
  }
  return NOTHING;
}

const isSecret = (twins) => (entry) => twins.secretVersions.has(entry.version);

/** The day, today's foes and a rest that is under way are the table's, and no veil covers them. */
const leavesTheTable = ([first, second]) => {
  const [a, b] = [first, second].map((table) => ({ ...table.view(SPECTATOR), characters: null, reveals: null }));
  return dequal(a, b);
};

/** Triggers whose steps move no number, and the tables that they may roll on. */
function secretRules(random, before) {
  const tables = random.chance(0.2) ? [] : [{ name: "Omens", rows: ["Crows", "Bells"] }];
  const steps = [{ tag: "Marked" }, { save: { ability: "wis", dc: 12, failed: [{ tag: "Shaken" }] } }];
  const triggers = random.some(["Curse", "Doom", "Geas"]).map((name) => ({
    ...{ name, secret: true, when: random.pick(OCCASIONS.filter((when) => when !== "fallsBelow")) },
    ...{
      for: random.pick(["everyone", "bearers"]),
      do: random.some([...steps, ...tables.map(() => ({ table: "Omens" }))]),
    },
  }));
  // A table need only say that it is secret when it is new and no trigger rolls on it.
  const mustSay = !before.some(({ name }) => name === "Omens") && !JSON.stringify(triggers).includes("Omens");
  return { tables: tables.map((table) => (mustSay ? { ...table, secret: true } : table)), triggers };
}

const withRules = (open, secret) => ({
  ...open,
  tables: [...secret.tables, ...(open.tables ?? [])],
  triggers: [...secret.triggers, ...(open.triggers ?? [])],
});

const bandsIn = (table) =>
  table.ledger.at(-1).events.flatMap(({ type, who, cause, from, to, max, name }) => {
    if (type === "incarnum") return cause === "maximum" ? [] : [[who.id, bandOf(from, max), bandOf(to, max)]];
    return ["possessed", "triggered"].includes(type) ? [[who.id, type, name]] : [];
  });

/**
 * Each kind of secret. `begin` sets it up, and `keep` does one more secret thing. `open` may word an open command
 * differently for each twin. `allows` turns an open command down where its numbers are meant to move differently.
 */
const KINDS = {
  "a hidden character": {
    begin(twins) {
      twins.keep({ type: "addCharacter", character: { name: "Spy", npc: true, hidden: true, incarnum: 30, maxHp: 9 } });
      twins.subject = [...twins.tables[0].state.characters.keys()].at(-1);
      twins.floor = twins.tables[0].version;
      twins.secretVersions.clear();
    },
    keep: (twins) => twins.keep(doneTo(twins.subject, twins, isSecret(twins)), NOTHING, { stands: leavesTheTable }),
  },

  "secret triggers, tables and tags": {
    keep(twins) {
      const { random, tables } = twins;
      const { rules } = tables[0].state;
      const characterId = random.pick([twins.ash, twins.vex]);
      if (random.chance(0.4)) {
        const open = tables[1].state.rules;
        const secret = secretRules(random, rules.tables);
        return twins.keep({ type: "setRules", rules: withRules(open, secret) }, { type: "setRules", rules: open });
      }
      const latest = [...twins.secretVersions].slice(-4);
      if (latest.length > 0 && random.chance(0.4)) {
        const undo = { type: "undo", version: random.pick(latest), replay: true };
        return twins.keep(undo, undo);
      }
      const trigger = random.pick(["Curse", "Doom", "Geas"]);
      return twins.keep(
        random.pick([
          { type: "setTag", characterId, text: "Marked", secret: true, on: random.chance(0.7) },
          { type: "setBearers", trigger, characterIds: [characterId] },
          { type: "useTrigger", trigger, characterId },
          { type: "rollTable", table: "Omens", characterId },
        ]),
      );
    },
    open([first, second], { tables: [{ state }] }) {
      if (first.type !== "setRules") return null;
      const [tables, triggers] = [state.rules.tables, state.rules.triggers].map((all) =>
        all.filter(({ name }) => ["Omens", "Curse", "Doom", "Geas"].includes(name)),
      );
      return [{ ...first, rules: withRules(first.rules, { tables, triggers }) }, second];
    },
  },

  "private words and the DM's preparations": {
    keep(twins) {
      const prepares = ["saveEncounter", "savePreset", "saveScene", "setNotes"];
      const without = COMMAND_TYPES.filter((type) => !prepares.includes(type));
      return twins.keep(randomCommand(twins.tables[0].view(), twins.random, { without }));
    },
    open([first, second], { ash }) {
      if (JSON.stringify(first).includes(ash) || (first.type === "narrativeLoss" && !first.characterIds)) return null;
      const words = {
        narrativeLoss: first.private && { reason: "Another reason" },
        assault: { name: "Another name" },
        offerWhisper: { text: "Another offer" },
        urge: { text: "Another urge" },
        askDm: { text: "Another request" },
      };
      return [{ ...first, ...words[first.type] }, second];
    },
  },

  "whether anyone's fall is held": {
    without: ["reveal", "setStage"],
    begin(twins) {
      twins.subject = twins.wren;
      for (const table of twins.tables) table.send({ type: "setStage", holdReveals: true });
      twins.keep({ type: "narrativeLoss", characterIds: [twins.wren], amount: 999, reason: "The pact" });
      twins.secretVersions.clear();
    },
    keep: (twins) => twins.keep(doneTo(twins.wren, twins, isSecret(twins)), NOTHING, { stands: leavesTheTable }),
    // Whatever is for the whole table moves Wren in the twin where she is free, and waits for the Reveal in the other.
    allows: ([, after], [, before], { type, characterId, characterIds, promptId }, { wren }) =>
      after.state.characters.get(wren) === before.state.characters.get(wren) &&
      (characterId ||
        characterIds ||
        promptId ||
        ["undo", "amend"].includes(type) ||
        !after.ledger.at(-1).events.some(({ who }) => who)),
  },

  "what a hold hides": {
    openView: (view, { wren }) => ({
      ...view,
      dm: view.dm && { ...view.dm, held: view.dm.held.filter((id) => id !== wren) },
    }),
    begin(twins) {
      const { wren } = twins;
      twins.subject = wren;
      for (const table of twins.tables) table.send({ type: "setStage", holdReveals: true });
      const drain = { type: "narrativeLoss", characterIds: [wren], amount: 999, reason: "The pact" };
      twins.keep(drain, { type: "markCorruption", characterId: wren, marks: 5 });
      twins.secretVersions.clear();
    },
    keep: (twins) => twins.keep(doneTo(twins.wren, twins, isSecret(twins)), NOTHING, { stands: leavesTheTable }),
  },

  "what happens under Freeze": {
    without: ["setStage", "reveal"],
    begin(twins) {
      twins.floor = twins.tables[0].version;
      while (twins.tables[0].version < 40) twins.playOpenly();
      for (const table of twins.tables) table.send({ type: "setStage", frozen: true });
      twins.subject = twins.wren;
    },
    keep(twins) {
      const { wren, random } = twins;
      if (random.chance(0.1)) return twins.keep({ type: "addCharacter", character: { name: "Newcomer" } });
      const isHers = ({ events }) => events.length > 0 && events.every(({ who }) => who?.id === wren);
      return twins.keep(doneTo(wren, twins, isHers), NOTHING, { stands: leavesTheTable });
    },
  },

  "exact numbers under bands": {
    settings: { bandsOnly: true },
    keep(twins) {
      const { wren: characterId, random, tables } = twins;
      const { maxIncarnum, incarnum } = tables[0].character(characterId);
      const band = bandOf(random.int(1, maxIncarnum), maxIncarnum);
      const inBand = Array.from({ length: maxIncarnum }, (_, n) => n + 1).filter(
        (n) => bandOf(n, maxIncarnum) === band,
      );
      const values = inBand.filter((n) => n !== incarnum && n !== tables[1].character(characterId).incarnum);
      const [first, second] = [0, 1].map(() => ({
        type: "correct",
        characterId,
        values: { incarnum: random.pick(values) },
      }));
      return twins.keep(first, second);
    },
    allows: (tables) =>
      tables[0].state.settings.bandsOnly &&
      dequal(...tables.map(bandsIn)) &&
      dequal(...tables.map((table) => table.view(SPECTATOR).characters.map(({ band, status }) => [band, status]))),
  },
};

const STEPS = 160;
const SEEDS = [1, 2, 3];

function expectSame([first, second], twins) {
  if (first === second) return;
  const latest = twins.tables[0].ledger
    .slice(-3)
    .map(({ version, command }) => `${version} ${JSON.stringify(command)}`);
  expect(JSON.parse(first), latest.join("\n")).toEqual(JSON.parse(second));
  expect(first).toBe(second);
}

async function play(kind, seed, played) {
  const twins = new Twins(kind, seed, played);
  for (let step = 1; step <= STEPS; step++) {
    const answers = twins.random.chance(0.3) ? void kind.keep(twins) : twins.playOpenly();
    if (answers) expectSame(answers, twins);
    expectSame([twins.live(0), twins.live(1)], twins);
    if (step % 40 === 0) expectSame([await twins.downloads(0), await twins.downloads(1)], twins);
  }
  return twins;
}

const playedByKind = [];
const finished = [];

describe.each(Object.entries(KINDS))("twin campaigns that differ in %s", (_, kind) => {
  const played = new Set();
  playedByKind.push(played);

  test.each(SEEDS)("seed %i: look the same to a player and the board", async (seed) => {
    const twins = await play(kind, seed, played);
    if (seed === SEEDS[0]) finished.push(twins.tables[0]);
    expect(twins.secretVersions.size).toBeGreaterThan(10);
    expect(twins.tables[0].log(SPECTATOR).length).toBeGreaterThan(10);
  });
});

test("every type of command was played in the open", () => {
  expect(COMMAND_TYPES.filter((type) => !playedByKind.some((played) => played.has(type)))).toEqual([]);
});

describe("on a real server", () => {
  withBackend();

  test("the board reads each campaign as it did in memory", async () => {
    expect(finished).toHaveLength(Object.keys(KINDS).length);
    for (const table of finished) {
      const board = await api.join((await api.import(JSON.stringify(exportOf(table)))).boardCode);
      expect((await board.get("GET /log?limit=500")).entries).toEqual(table.log(SPECTATOR));
    }
  });
});
