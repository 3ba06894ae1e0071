import { describe, expect, test } from "vitest";
import { solo } from "@/test/support/table";

describe("undo", () => {
  test("gives back what applied, not what was rolled, and strikes the entry through", () => {
    const { table, player, characterId, now } = solo({ incarnum: 5 });
    const { version } = table.roll({ type: "cast", characterId, level: 1 }, [2, 6, 6, 6]);
    table.roll({ type: "undo", version }, []);
    expect(now()).toMatchObject({ incarnum: 5, possessed: false });
    expect(table.log(player).slice(-2)).toMatchObject([{ version, undoneBy: version + 1 }, { undoes: version }]);
    expect(table.refusal({ type: "undo", version }).code).toBe("already_undone");
    expect(table.refusal({ type: "undo", version: version + 1 }).code).toBe("not_undoable");
  });

  test("names what was built on the entry until that is undone", () => {
    const { table, characterId, now } = solo({ incarnum: 80 });
    const loss = table.send({ type: "narrativeLoss", characterIds: [characterId], amount: 10 });
    const taste = table.send({ type: "tasteOfDarkness", characterId });
    const { message } = table.refusal({ type: "undo", version: loss.version });
    expect(message).toMatch(/A Taste of Darkness/);
    expect(now().incarnum).toBe(35);
    for (const { version } of [taste, loss]) table.send({ type: "undo", version });
    expect(now()).toMatchObject({ incarnum: 80, tasteUsed: false });
  });

  test("is not blocked by other characters or by toggles, and leaves them be", () => {
    const { table, characterId, now } = solo();
    const { version } = table.send({ type: "narrativeLoss", characterIds: [characterId], amount: 10 });
    const other = table.add();
    table.send({ type: "narrativeLoss", characterIds: [other], amount: 7 });
    table.send({ type: "setToggles", characterId, toggles: { bless: true } });
    table.send({ type: "undo", version });
    expect([now().incarnum, now().toggles.bless, table.character(other).incarnum]).toEqual([100, true, 93]);
  });

  test("reopens the prompts that a Possession closed, and closes the request for it", () => {
    const { table, player, characterId } = solo();
    table.send({ type: "offerWhisper", characterId });
    const waiting = table.prompts();
    const { version } = table.send({ type: "narrativeLoss", characterIds: [characterId], amount: 100 });
    table.send({ type: "askDm", characterId, asks: "undo", version }, player);
    expect(table.prompts()).toMatchObject([{ kind: "request", version }]);
    table.send({ type: "undo", version });
    expect(table.prompts()).toEqual(waiting);
  });

  test("of a new day waits for the foes met on it", () => {
    const { table } = solo();
    const { version } = table.send({ type: "newDay" });
    table.send({ type: "vileFoe", foes: [{ type: "undead", cr: 1 }] });
    expect(table.refusal({ type: "undo", version }).details.blocker.type).toBe("vileFoe");
  });

  test("of an arrival takes the character off its seat, claims and links", () => {
    const { table, player, characterId } = solo();
    const { version } = table;
    const rival = table.join("Tomas", characterId);
    table.send({ type: "replaceLink", link: "personal", characterId });
    table.send({ type: "undo", version });
    expect([table.view(player).seat.characterIds, table.view(rival).seat.claim, table.state.links.personal]).toEqual([
      [],
      null,
      [],
    ]);
  });
});

describe("amending a failed level 3 cast, 10 + 2 with 4, 5 and 6", () => {
  function failed() {
    const scene = solo({ saves: { con: 2 } });
    const { table, player, characterId } = scene;
    table.roll({ type: "cast", characterId, level: 3 }, [10, 4, 5, 6], player);
    return { ...scene, amend: (changes, more) => ({ type: "amend", version: table.version, changes, ...more }) };
  }

  test.each([
    ["a forgotten Bless rolls only its d4", { save: { bless: true } }, {}, [1], 93],
    ["a typed d4 rolls nothing", { save: { bless: true } }, { faces: [1] }, [], 93],
    ["advantage rolls only a second d20", { save: { advantage: true } }, {}, [11], 93],
    ["a lower level keeps every die", { level: 2 }, {}, [], 93],
    ["a reroll keeps the 3d6", {}, { reroll: true }, [3], 85],
  ])("%s", (_, changes, more, dice, incarnum) => {
    const { table, player, amend, now } = failed();
    table.roll(amend(changes, more), dice, player);
    expect(now().incarnum).toBe(incarnum);
  });

  test("taking a bonus away and back cannot fish for a better die", () => {
    const { table, amend } = failed();
    table.roll(amend({ save: { bless: true } }), [1]);
    table.roll(amend({ save: { bless: false } }), []);
    expect(table.roll(amend({ save: { bless: true } }), []).events.find(({ type }) => type === "save").total).toBe(13);
  });

  test("a toggle switched on since does not reach back", () => {
    const { table, characterId, amend, now } = failed();
    const amendment = amend({ level: 4 });
    table.send({ type: "setToggles", characterId, toggles: { flat: 5 } });
    table.roll(amendment, []);
    expect(now().incarnum).toBe(85);
  });

  test("the DM can move it to another caster, who saves with their own bonus", () => {
    const { table, amend, now } = failed();
    const amendment = amend({});
    const other = table.add({ saves: { con: 6 } });
    table.roll({ ...amendment, changes: { characterId: other } }, []);
    expect([now().incarnum, table.character(other).incarnum]).toEqual([100, 93]);
  });

  test("undoing the amendment brings back the cast as it was rolled, which can be undone in turn", () => {
    const { table, amend, now } = failed();
    const { version } = table;
    table.roll({ type: "undo", version: table.roll(amend({}, { reroll: true }), [20]).version }, []);
    expect(now().incarnum).toBe(85);
    table.send({ type: "undo", version });
    expect(now().incarnum).toBe(100);
  });

  test("a die that is typed counts, also where an earlier amendment set one aside", () => {
    const { table, amend } = failed();
    table.roll(amend({ save: { bless: true, advantage: true } }), [3, 1]);
    table.roll(amend({ save: { bless: false, advantage: false } }), []);
    const { events } = table.roll(amend({ save: { bless: true, advantage: true } }, { faces: [12, 4] }), []);
    expect(events.find(({ type }) => type === "save").total).toBe(12 + 2 + 4);
  });

  test.each([{ level: 0 }, { waived: true }, { spell: "Holy Aura" }])(
    "only the DM can make it vanish with %j",
    (changes) => {
      const { table, player, amend, now } = failed();
      expect(table.refusal(amend(changes), player).status).toBe(403);
      table.roll(amend(changes), []);
      expect(now().incarnum).toBe(100);
    },
  );

  test("another player cannot, and its owner cannot once they have acted again", () => {
    const { table, player, characterId, amend } = failed();
    const amendment = amend({ level: 1 });
    expect(table.refusal(amendment, table.join("Tomas")).status).toBe(403);
    table.send({ type: "tasteOfDarkness", characterId });
    expect(table.refusal(amendment, player).code).toBe("undo_blocked");
  });
});

test("a feature cannot be amended, and a loss has no d20 to reroll", () => {
  const { table, characterId } = solo();
  const amend = ({ version }) => table.refusal({ type: "amend", version, changes: {}, reroll: true }).code;
  expect(amend(table.send({ type: "tasteOfDarkness", characterId }))).toBe("not_amendable");
  expect(amend(table.send({ type: "narrativeLoss", characterIds: [characterId], amount: "d6" }))).toBe(
    "nothing_to_reroll",
  );
});
