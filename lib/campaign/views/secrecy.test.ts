import { dequal } from "dequal";
import { expect, test } from "vitest";
import { isRefusal } from "@/lib/refusal";
import { COMMAND_TYPES, randomCommand } from "@/test/support/arbitraries";
import { diceByPurpose, seeded } from "@/test/support/random";
import { randomPlay, randomTable } from "@/test/support/random-play";
import { BOTH_SYSTEMS } from "@/test/support/table";
import { SPECTATOR } from "../state";

const BEHIND_THE_SCREEN = [
  ...[
    "editCharacter",
    "correct",
    "setAway",
    "setToggles",
    "pinSpell",
    "cast",
    "narrativeLoss",
    "assault",
    "answerSave",
  ],
  ...["adjustIncarnum", "release", "mightOfTheSoul", "offerWhisper", "acceptWhisper", "tasteOfDarkness", "pushPast"],
  ...["setExhaustion", "damage", "markCorruption", "describeMutation", "anchor", "saveEncounter", "savePreset"],
  ...[
    "useTrigger",
    "setTag",
    "rollTable",
    "urge",
    "setSlots",
    "endConcentration",
    "saveScene",
    "saveCreature",
    "readAloud",
  ],
];
const IN_THE_OPEN_ONLY = COMMAND_TYPES.filter((type) => !BEHIND_THE_SCREEN.includes(type));

/** Left out because they would put the twin tables out of step, not because they tell. */
const UNTWINNABLE = ["answerAllSaves", "removeFromLibrary", "openScene", "removeSeat", "answerClaims", "reveal"];

function narrowed(view, keeps) {
  const characters = view.characters.filter(({ id }) => keeps(id));
  return { ...view, characters, prompts: view.prompts.filter(({ characterId }) => keeps(characterId)) };
}

/** A secret play may depend on the entry in one twin only. */
function isBlocked(table, command) {
  try {
    if (command.type === "undo" || command.type === "amend") table.preview(command);
    return false;
  } catch (error) {
    return error.code === "undo_blocked";
  }
}

/** The same command, but for every word that only the DM or its target may read. */
function withOtherSecrets(command) {
  if (command.type === "narrativeLoss" && command.private) return { ...command, reason: "another reason" };
  if (command.type === "offerWhisper" || command.type === "askDm") return { ...command, text: "another text" };
  if (command.type === "assault") return { ...command, name: "another name" };
  return command.type === "setNotes" ? { ...command, notes: "other notes" } : command;
}

test.each([1, 2, 3, 4, 5, 6])(
  "seed %i: two campaigns that differ only in secrets look the same from outside",
  (seed) => {
    const twins = [0, 1].map((twin) => {
      const { table } = randomTable(seed, BOTH_SYSTEMS);
      const outsider = table.join("Outsider");
      const own = table.add({ name: "Ash" }, outsider);
      const npc = table.add({ name: `Spy ${twin}`, npc: true, hidden: true, incarnum: 90 - 50 * twin, maxHp: 9 });
      return { table, outsider, own, npc, secretly: seeded(seed * 100 + twin) };
    });
    const [{ table, outsider, own, npc }, { table: other }] = twins;
    const random = seeded(seed);
    const secretVersions = new Set();

    for (let step = 0; step < 250; step++) {
      if (random.chance(0.3)) {
        for (const twin of twins) {
          const view = narrowed(twin.table.view(), (id) => id === npc);
          const result = twin.table.attempt(randomCommand(view, twin.secretly, { without: IN_THE_OPEN_ONLY }));
          if (isRefusal(result)) twin.table.send({ type: "setNotes", notes: result.code });
        }
        secretVersions.add(table.version);
      } else {
        const free = ({ version }) => version > 8 && !secretVersions.has(version);
        const dice = diceByPurpose(seed * 1000 + step);
        const view = narrowed(table.view(), (id) => id !== npc && id !== own);
        const command = randomCommand(view, random, { log: table.log(table.dm, 8).filter(free), without: UNTWINNABLE });
        // The Spy's steps for others would move their numbers, as they are meant to. test/access/twins.test.ts has those.
        if (command.rules)
          command.rules = JSON.parse(JSON.stringify(command.rules), (key, value) =>
            key === "whom" ? undefined : value,
          );
        if (!isBlocked(other, command) && !isRefusal(table.attempt(command, table.dm, { dice })))
          other.send(withOtherSecrets(command), other.dm, { dice });
      }
      for (const viewer of [outsider, SPECTATOR]) {
        if (!dequal(table.view(viewer), other.view(viewer))) expect(table.view(viewer)).toEqual(other.view(viewer));
      }
    }

    for (const viewer of [outsider, SPECTATOR]) expect(table.log(viewer)).toEqual(other.log(viewer));
    expect(table.log(SPECTATOR).length).toBeGreaterThan(30);
    expect(table.view()).not.toEqual(other.view());
  },
);

test("a frozen board shows no number moving until a reveal", () => {
  const numbers = (view) =>
    new Map(view.characters.map(({ id, band, status, integrity, hp }) => [id, [band, status, integrity, hp]]));
  let checked = 0;
  for (let seed = 1; seed <= 20 && checked <= 100; seed++) {
    let shown = new Map();
    for (const { table, before, command } of randomPlay(seed, 400)) {
      const now = numbers(table.view(SPECTATOR));
      if (before.stage.frozen && table.state.stage.frozen && command.type !== "reveal") {
        checked++;
        for (const [id, values] of now) expect(values, `${seed} ${JSON.stringify(command)}`).toEqual(shown.get(id));
      }
      shown = now;
    }
  }
  expect(checked).toBeGreaterThan(100);
});

test.each([5, 6, 7, 8])("seed %i: what the board may read of the past changes only when its view says so", (seed) => {
  let last = null;
  for (const { table } of randomPlay(seed, 200)) {
    const { reveals, settings } = table.view(SPECTATOR);
    // Screens strike an entry through, and take a play out of a replay, by themselves.
    const log = table
      .log(SPECTATOR)
      .flatMap(({ undoneBy: _, ...entry }) => (table.ledger[entry.version - 1].replayed ? [] : entry));
    if (last?.reveals === reveals && last.bandsOnly === settings.bandsOnly) {
      const past = log.filter(({ version }) => version <= last.version);
      expect(dequal(past, last.log), `entry ${table.version}`).toBe(true);
    }
    last = { reveals, bandsOnly: settings.bandsOnly, log, version: table.version };
  }
});
