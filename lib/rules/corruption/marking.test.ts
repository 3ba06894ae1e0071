import { describe, expect, test } from "vitest";
import { BOTH_SYSTEMS, CORRUPTION_ONLY, solo } from "@/test/support/table";
import { markCorruption } from "./marking";
import { isReachable } from "./track";

/** Integrity and Void after 0 to 15 marks. */
const PATH = "6/1 5/1 4/1 3/1 2/1 6/2 5/2 4/2 3/2 6/3 5/3 4/3 6/4 5/4 6/5 6/6".split(" ");
const shown = (track) => `${track.integrity}/${track.void}`;
const dice = (written) => ({ integrity: Number(written[0]), void: Number(written[2]) });

describe("marking Corruption", () => {
  test.each(PATH.slice(0, -1))("from %s, any number of marks follows the one path", (start) => {
    const step = PATH.indexOf(start);
    for (let marks = 1; marks <= 17; marks++) {
      const track = { ...dice(start), maxIntegrity: 6, mutations: [], magic: "arcane", mayAnchor: false };
      const { state, events } = markCorruption(track, marks, "mark");
      const end = Math.min(15, step + marks);
      expect(shown(state)).toBe(PATH[end]);
      expect(state.mutations).toHaveLength(state.void - track.void);
      expect(events[0]).toMatchObject({ marks: end - step, dropped: step + marks - end });
      expect(events.slice(1).map(({ type }) => type)).toEqual([
        ...state.mutations.map(() => "mutation"),
        ...(end === 15 ? ["joinedTheVoid"] : []),
      ]);
    }
  });

  test("of the 36 ways the dice can lie, only those on the path are allowed", () => {
    const { table, characterId } = solo({}, CORRUPTION_ONLY);
    const all = [..."123456"].flatMap((integrity) => [..."123456"].map((voidDie) => `${integrity}/${voidDie}`));
    const accepted = all.filter((each) => table.attempt({ type: "correct", characterId, values: dice(each) }).version);
    expect(accepted).toEqual(PATH.toSorted());
    expect(all.filter((each) => isReachable({ ...dice(each), maxIntegrity: 6 }))).toEqual(accepted);
  });

  test("single marks mutate at the 5th, 9th, 12th, 14th and 15th, and then no more can be made", () => {
    const { table, player, characterId, now } = solo({}, CORRUPTION_ONLY);
    const mark = { type: "markCorruption", characterId };
    const mutates = () => table.roll(mark, [], player).events.some(({ type }) => type === "mutation");
    expect(Array.from({ length: 15 }, (_, index) => index + 1).filter(mutates)).toEqual([5, 9, 12, 14, 15]);
    expect(now().mutations.map(({ atVoid }) => atVoid)).toEqual([1, 2, 3, 4, 5]);
    expect(table.refusal(mark).code).toBe("void");
  });

  test.each([
    ["6/1", 4, "2/1", 0, 0],
    ["2/1", 1, "6/2", 1, 0],
    ["3/2", 3, "4/3", 1, 0],
    ["5/4", 5, "6/6", 2, 3],
  ])("%s with %i marks gives %s, %i new Mutations and %i marks dropped", (start, marks, end, gained, dropped) => {
    const { table, characterId, now } = solo(dice(start), CORRUPTION_ONLY);
    const had = now().mutations.length;
    const { events } = table.send({ type: "markCorruption", characterId, marks });
    expect([shown(now()), now().mutations.length - had, events[0].dropped]).toEqual([end, gained, dropped]);
  });

  test.each(["arcane", "divine", "primal"])(
    "the last mark takes a caster of %s magic, and an undo returns them",
    (magic) => {
      const { table, characterId, now } = solo({ ...dice("6/5"), magic }, CORRUPTION_ONLY);
      const before = now();
      const { version, events } = table.send({ type: "markCorruption", characterId });
      expect(events.slice(1)).toMatchObject([{ type: "mutation" }, { type: "joinedTheVoid", magic }]);
      expect(table.view().characters[0].status).toBe("void");
      table.send({ type: "undo", version });
      expect(now()).toEqual(before);
    },
  );

  test("a Mutation's text can be written later", () => {
    const { table, player, characterId, now } = solo(dice("6/3"), CORRUPTION_ONLY);
    const write = { type: "describeMutation", characterId, index: 1, text: "No shadow" };
    table.send(write, player);
    expect(now().mutations.map(({ text }) => text)).toEqual(["", "No shadow"]);
    expect(table.refusal({ ...write, index: 2 }).code).toBe("no_such_mutation");
  });
});

describe("a cast under both systems, from 50 Incarnum", () => {
  test.each([
    ["a Holy spell can still Fumble", "6/1", { spell: "Guiding Bolt", fumbled: true }, [], 50, "5/1"],
    ["a natural 1 is no Fumble", "6/1", {}, [1, 2, 2, 2], 44, "6/1"],
    ["a tagged spell marks", "6/1", { spell: "Unmaking" }, [20, 2, 2, 2], 47, "5/1"],
    ["Fumbling it is still one mark", "6/1", { spell: "Unmaking", fumbled: true }, [20, 2, 2, 2], 47, "5/1"],
    ["Void 5 lifts the Measure, not the Strain", "6/5", {}, [5, 2, 2, 2], 44, "6/5"],
    ["but only at level 1", "6/5", { level: 2, fumbled: true }, [5, 2, 2, 2], 44, "6/6"],
  ])("%s", (_, start, cast, faces, incarnum, end) => {
    const { table, characterId, now } = solo({ incarnum: 50, ...dice(start) }, BOTH_SYSTEMS);
    table.send({ type: "saveSpells", spells: [{ name: "Unmaking", level: 1, marksCorruption: true }] });
    const { events } = table.roll({ type: "cast", characterId, level: 1, ...cast }, faces);
    expect([now().incarnum, shown(now()), events[0].withoutMeasure]).toEqual([incarnum, end, end === "6/5"]);
  });

  test("at Void 5 a level 1 spell cannot Fumble", () => {
    const { table, characterId } = solo(dice("6/5"), BOTH_SYSTEMS);
    expect(table.refusal({ type: "cast", characterId, level: 1, fumbled: true }).code).toBe("no_measure");
  });

  test("the mark lands even if the Strain Possesses, and the Void cannot be released", () => {
    const { table, characterId } = solo({ incarnum: 2, ...dice("6/5") }, BOTH_SYSTEMS);
    table.roll({ type: "cast", characterId, level: 2, fumbled: true }, [1, 1, 1, 1]);
    expect(table.view().characters[0]).toMatchObject({ possessed: true, status: "void" });
    expect(table.refusal({ type: "release", characterId, incarnum: 5 }).code).toBe("void");
  });

  test("a character can opt out of either", () => {
    const { table, characterId, now } = solo({ systems: ["corruption"] }, BOTH_SYSTEMS);
    table.roll({ type: "cast", characterId, level: 9, fumbled: true }, []);
    expect([now().incarnum, shown(now())]).toEqual([100, "5/1"]);
    expect(table.refusal({ type: "tasteOfDarkness", characterId }).code).toBe("system_off");
    const pure = table.add({ systems: ["incarnum"] });
    expect(table.refusal({ type: "cast", characterId: pure, level: 1, fumbled: true }).code).toBe("system_off");
  });
});
