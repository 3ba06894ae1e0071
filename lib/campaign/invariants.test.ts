import { dequal } from "dequal";
import { describe, expect, test } from "vitest";
import { isRefusal } from "@/lib/refusal";
import { rulesOf } from "@/lib/rules/pack/pack";
import { COMMAND_TYPES } from "@/test/support/arbitraries";
import { randomPlay } from "@/test/support/random-play";
import { whyImpossible } from "./characters/sheet";
import { restore } from "./history/before-images";
import { playsInForce } from "./history/plays";
import { changedRows } from "./rows";
import { entrySchema } from "./schema/entry";
import { RECORD_SCHEMAS } from "./schema/records";
import { entryViewSchema, viewSchema } from "./schema/view";
import { SPECTATOR } from "./state";

const undoable = ({ table, settings, rules, library, characters, prompts }) => ({
  rules,
  table,
  settings,
  library,
  characters,
  prompts,
});

const written = (state) => JSON.stringify(state, (_, value) => (value instanceof Map ? [...value] : value));

describe("over random campaigns", () => {
  const runs = Array.from({ length: 12 }, (_, seed) => {
    let asLeft: string | undefined;
    return Array.from(randomPlay(seed + 1, 400, { replays: true }), (step) => {
      // Each state is written down as it is made, before any later command has met it.
      const asGiven = asLeft ?? written(step.before);
      asLeft = written(step.table.state);
      const where = `seed ${seed + 1}, entry ${step.table.version}: ${JSON.stringify(step.command)}`;
      return { ...step, asGiven, after: step.table.state, where };
    });
  });
  const accepted = runs.flat().filter(({ result }) => !isRefusal(result));
  const refused = runs.flat().filter(({ result }) => isRefusal(result));

  test("the runs do real work", () => {
    expect(new Set(accepted.map(({ command }) => command.type))).toEqual(new Set(COMMAND_TYPES));
    expect(accepted.length).toBeGreaterThan(4 * refused.length);
    expect(new Set(refused.map(({ result }) => result.code)).size).toBeGreaterThan(15);
    expect(accepted.filter(({ command }) => command.typed).length).toBeGreaterThan(3);
    const facts = accepted.flatMap(({ result }) => result.events.map(({ type }) => type));
    expect([...new Set(facts)]).toEqual(expect.arrayContaining(["possessed", "died", "joinedTheVoid", "anchored"]));
  });

  test("every record and entry can be stored and read back, and every value is in range", () => {
    for (const { before, after, result, where } of accepted) {
      expect(dequal(entrySchema.parse(result), JSON.parse(JSON.stringify(result))), where).toBe(true);
      for (const { kind, data } of changedRows(before, after).filter((row) => row.data)) {
        expect(dequal(RECORD_SCHEMAS[kind].parse(data), data), where).toBe(true);
        if (kind === "characters") expect(whyImpossible(data, rulesOf(after)), where).toBeNull();
      }
    }
  });

  test("nothing refers to a character that is not there", () => {
    for (const { after, where } of accepted) {
      const ids = [
        ...[...after.prompts.values(), ...after.links.personal].map(({ characterId }) => characterId),
        ...[...after.seats.values()].flatMap(({ characterIds }) => characterIds),
        ...[...after.veils.values()].flatMap(({ id, held }) => (held ? [id] : [])),
      ];
      expect(
        ids.filter((id) => !after.characters.has(id)),
        where,
      ).toEqual([]);
    }
  });

  test("Incarnum moves only as the log says", () => {
    for (const { before, after, result, where } of accepted.filter(({ result }) => !result.undoes)) {
      for (const { id, incarnum } of before.characters.values()) {
        const moves = result.events.filter(({ type, who }) => type === "incarnum" && who.id === id);
        const told = moves.reduce((now, { from, to }) => (from === now ? to : Number.NaN), incarnum);
        expect(after.characters.get(id).incarnum, where).toBe(told);
      }
    }
  });

  test("Might of the Soul and A Taste of Darkness never Possess", () => {
    const asWritten = ({ rules }) => rules.triggers.length === 0 && !rules.numbers.tasteCost;
    const uses = accepted.filter(
      ({ command, before }) => ["mightOfTheSoul", "tasteOfDarkness"].includes(command.type) && asWritten(before),
    );
    const left = uses.map(({ after, command }) => after.characters.get(command.characterId).incarnum);
    expect(Math.min(...left)).toBe(1);
  });

  test("a refusal draws no dice", () => {
    // A player's amendment is played before it is known to lose its save. What it drew is never shown.
    const drew = refused.filter(({ draws, command }) => draws > 0 && command.type !== "amend");
    expect(drew.map(({ where }) => where)).toEqual([]);
  });

  test("no command changes the state that it was given, so a refusal leaves it whole", () => {
    for (const { before, asGiven, where } of runs.flat()) expect(written(before), where).toBe(asGiven);
  });

  test("an entry's before-images restore exactly what it found", () => {
    for (const { before, after, result, where } of accepted.filter(({ result }) => result.before && !result.undoes)) {
      expect(dequal(undoable(restore(after, result.before)), undoable(before)), where).toBe(true);
    }
  });

  test("views and logs hold exactly what their schemas name", () => {
    for (const [{ table }] of runs) {
      for (const viewer of [SPECTATOR, ...table.state.seats.values()]) {
        expect(viewSchema.parse(table.view(viewer))).toEqual(table.view(viewer));
        expect(table.log(viewer, 60).map((entry) => entryViewSchema.parse(entry))).toEqual(table.log(viewer, 60));
      }
    }
  });
});

test.each([21, 22, 23, 24])("seed %i: undoing everything, last first, leaves an empty campaign", (seed) => {
  const [{ table, before }] = [...randomPlay(seed, 250, { replays: true })];
  const last = () => playsInForce(table.ledger).at(-1)?.play.version;
  expect(playsInForce(table.ledger).length).toBeGreaterThan(100);
  for (let version = last(); version; version = last()) table.send({ type: "undo", version, replay: true });
  expect(undoable(table.state)).toEqual(undoable({ ...before, characters: new Map() }));
});
