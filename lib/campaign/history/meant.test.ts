import { describe, expect, test } from "vitest";
import { TestTable } from "@/test/support/table";

const undo = (version) => ({ type: "undo", version, replay: true });
const foe = (name, cr) => ({ type: "vileFoe", foes: [{ name, type: "undead", cr }] });

function party(settings) {
  const table = new TestTable(settings);
  const ana = table.add({ name: "Ana", incarnum: 70, maxHp: 30, hitDice: { d8: 5 }, abilities: { con: 14 } });
  const cora = table.add({ name: "Cora", incarnum: 25, maxHp: 28 });
  const sent = (command) => table.send(command).version;
  return { table, ana, cora, sent, now: (id) => table.character(id) };
}

describe("A Taste of Darkness", () => {
  test.each([
    ["undone", () => ({}), 70, 30],
    ["amended to 4 HP", () => ({ type: "amend", changes: { damage: 4 } }), 66, 26],
    ["moved", (cora) => ({ type: "amend", changes: { characterIds: [cora] } }), 70, 30],
  ])("goes when the hit that it answered is %s, and the preview says so", (_, fix, incarnum, hp) => {
    const { table, ana, cora, sent, now } = party();
    const hit = sent({ type: "assault", characterIds: [ana], amount: 4, damage: 40 });
    const taste = sent({ type: "tasteOfDarkness", characterId: ana });
    const command = { ...undo(hit), ...fix(cora) };
    expect(table.preview(command).impossible).toMatchObject([
      { version: taste, why: expect.stringMatching(/no longer drops/) },
    ]);
    table.send(command);
    expect(now(ana)).toMatchObject({ incarnum, hp, tasteUsed: false });
  });

  test("that was taken on the player's word stays", () => {
    const { table, sent, now } = party();
    const pip = table.add({ name: "Pip", incarnum: 80 });
    const hit = sent({ type: "assault", characterIds: [pip], amount: 4, damage: 40 });
    table.send({ type: "tasteOfDarkness", characterId: pip });
    table.send(undo(hit));
    expect(now(pip)).toMatchObject({ incarnum: 40, tasteUsed: true });
  });
});

describe("a push of one level", () => {
  test("after Exhaustion given by mistake is still one level, with its first die", () => {
    const { table, cora, sent, now } = party();
    const mistake = sent({ type: "addExhaustion", characterIds: [cora], levels: 1 });
    table.roll({ type: "pushPast", characterId: cora, fromLevel: 1, toLevel: 2 }, [7, 3]);
    table.roll(undo(mistake), []);
    expect(now(cora)).toMatchObject({ exhaustion: 1, incarnum: 32 });
  });

  test("after a wrong long rest is still made, with one more die", () => {
    const { table, cora, sent, now } = party();
    table.send({ type: "addExhaustion", characterIds: [cora], levels: 1 });
    const mistake = sent({ type: "longRest" });
    table.roll({ type: "pushPast", characterId: cora, toLevel: 1 }, [7]);
    table.roll(undo(mistake), [2]);
    expect(now(cora)).toMatchObject({ exhaustion: 2, incarnum: 34 });
  });

  test("that would now kill is dropped and named", () => {
    const { table, cora, sent, now } = party();
    table.send({ type: "setExhaustion", characterIds: [cora], level: 4 });
    const mistake = sent({ type: "longRest" });
    const push = sent({ type: "pushPast", characterId: cora, toLevel: 4 });
    expect(table.preview(undo(mistake)).impossible).toMatchObject([
      { version: push, why: expect.stringMatching(/would now kill Cora/) },
    ]);
    table.send(undo(mistake));
    expect(now(cora)).toMatchObject({ exhaustion: 4, dead: false });
  });
});

test("a push or a Taste that was chosen before an undo, and arrives after it, is refused", () => {
  const { table, ana, sent } = party();
  table.send(undo(sent({ type: "addExhaustion", characterIds: [ana], levels: 1 })));
  table.send(undo(sent({ type: "damage", characterId: ana, amount: 40 })));
  const why = (command) => table.refusal({ ...command, characterId: ana }).code;
  expect(why({ type: "pushPast", fromLevel: 1, toLevel: 2 })).toBe("exhaustion_changed");
  expect(why({ type: "tasteOfDarkness", dropped: true })).toBe("no_drop");
});

describe("everyone present", () => {
  const mistakes = {
    drain: () => ({ type: "narrativeLoss", amount: 30 }),
    Away: (cora) => ({ type: "setAway", characterId: cora, away: true }),
  };

  test.each(Object.keys(mistakes))("takes in whoever a wrong %s had kept out", (kind) => {
    const { table, cora, sent, now } = party();
    const mistake = sent(mistakes[kind](cora));
    table.send({ type: "narrativeLoss", amount: 4 });
    table.send(foe("Wraith", 5));
    table.send(undo(mistake));
    expect([now(cora).incarnum, table.prompts(cora).map(({ kind }) => kind)]).toEqual([21, ["save"]]);
  });

  test("is also who rests, but for the one who was unticked", () => {
    const { table, ana, cora, sent, now } = party();
    const mistake = sent({ type: "narrativeLoss", characterIds: [cora], amount: 30 });
    table.send({ type: "longRest", except: [ana] });
    table.send(undo(mistake));
    expect([now(ana).incarnum, now(cora).incarnum]).toEqual([70, 35]);
  });

  test("takes into a rest whoever was left out of it for being at 0 HP by mistake", () => {
    const { table, cora, sent, now } = party();
    const mistake = sent({ type: "damage", characterId: cora, amount: 40 });
    table.send({ type: "longRest", except: [cora] });
    table.send(undo(mistake));
    expect(now(cora)).toMatchObject({ incarnum: 35, hp: 28 });
  });

  test("that was sent as a list of names keeps to it, and the preview says who is left out", () => {
    const { table, ana, cora, sent, now } = party();
    const mistake = sent(mistakes.drain());
    const version = sent({ type: "narrativeLoss", characterIds: [ana], amount: 4 });
    expect(table.preview(undo(mistake)).leftOut).toEqual([{ version, type: "narrativeLoss", characterIds: [cora] }]);
    table.send(undo(mistake));
    expect(now(cora).incarnum).toBe(25);
  });

  test("passes by the away, the hidden and the exceptions, and refuses an exception who is nobody", () => {
    const { table, ana, cora } = party();
    table.add({ name: "Spy", npc: true, hidden: true });
    table.send({ type: "setAway", characterId: table.add({ name: "Odo" }), away: true });
    table.send({ type: "adjustIncarnum", by: -5, except: [ana] });
    expect(table.view().characters.map(({ incarnum }) => incarnum)).toEqual([70, 20, 100, 100]);
    expect(table.log().at(-1).amendable.characterIds).toEqual([cora]);
    expect(table.refusal({ type: "adjustIncarnum", by: -5, except: ["anna"] }).status).toBe(404);
    expect(table.refusal({ type: "adjustIncarnum", by: -5, except: [ana, cora] }).code).toBe("no_targets");
  });

  test("can be amended to include the one who was unticked", () => {
    const { table, ana, cora, sent, now } = party();
    const version = sent({ type: "narrativeLoss", amount: 4, except: [ana] });
    table.send({ type: "amend", version, changes: { characterIds: [ana, cora] } });
    expect([now(ana).incarnum, now(cora).incarnum]).toEqual([66, 21]);
  });
});

test.each([
  ["names nobody", () => ({}), 2],
  ["has only exceptions", (ana) => ({ except: [ana] }), 2],
  ["names one of two", (ana) => ({ characterIds: [ana] }), 1],
  ["names one, and says that the day turns", (ana) => ({ characterIds: [ana], newDay: true }), 2],
  ["names all who could rest", (ana, cora) => ({ characterIds: [ana, cora] }), 2],
  ["names nobody, and says that the day does not turn", () => ({ newDay: false }), 1],
])("a long rest that %s", (_, fields, day) => {
  const { table, ana, cora } = party();
  table.send({ type: "narrativeLoss", characterIds: [table.add({ name: "Possessed" })], amount: 100 });
  table.send({ type: "longRest", ...fields(ana, cora) });
  expect(table.view().day).toBe(day);
});

test("undoing an amendment brings back what it amended", () => {
  const { table, ana, sent, now } = party();
  const [version] = [10, 1].map((amount) => sent({ type: "narrativeLoss", characterIds: [ana], amount }));
  const amendment = sent({ type: "amend", version, changes: { amount: 20 }, replay: true });
  expect(table.preview(undo(amendment)).restored).toBe(version);
  table.send(undo(amendment));
  expect(now(ana).incarnum).toBe(59);
  expect(table.log().at(-2)).toMatchObject({ version: amendment, undoneBy: table.version });
});

test.each([
  ["all of each die, if it all went there", (total) => total, 88],
  ["as much as was given, and the rest to hit points", () => 2, 76],
])("Hit Dice that grow give Incarnum %s", (_, given, incarnum) => {
  const { table, ana, sent, now } = party();
  const mistake = sent({ type: "changeSettings", settings: { shortRestAddsCon: false } });
  table.send({ type: "startShortRest" });
  for (const face of [4, 5, 3]) {
    table.roll({ type: "rollHitDie", characterId: ana, die: "d8" }, [face]);
    table.send({ type: "splitHitDie", characterId: ana, incarnum: given(face), hp: face - given(face) });
  }
  table.roll(undo(mistake), []);
  expect([now(ana).incarnum, table.prompts()]).toEqual([incarnum, []]);
});

test("a Fireball that used a Whisper offered by mistake stays, with no bonus", () => {
  const { table, ana, sent, now } = party();
  const offer = sent({ type: "offerWhisper", characterId: ana });
  table.roll({ type: "acceptWhisper", promptId: table.promptId(ana), die: "d6" }, [3]);
  table.roll({ type: "cast", characterId: ana, level: 3, save: { useWhisper: true } }, [2, 4, 5, 6]);
  const { events } = table.roll(undo(offer), []);
  expect([now(ana).incarnum, events.find(({ type }) => type === "save").extras]).toEqual([55, []]);
});

test.each(["one by one", "all at once"])("saves rolled %s against a wrong Lich stand against the Wight", (how) => {
  const { table, sent } = party();
  const lich = sent(foe("Lich", 21));
  table.send(foe("Wight", 3));
  if (how === "all at once") table.roll({ type: "answerAllSaves" }, [19, 2]);
  else for (const face of [19, 2]) table.roll({ type: "answerSave", promptId: table.prompts()[0].id }, [face]);
  const saves = table.roll(undo(lich), []).events.filter(({ type }) => type === "save");
  expect(saves).toMatchObject([
    { kept: 19, succeeded: true },
    { kept: 2, succeeded: false },
  ]);
  expect(table.prompts()).toEqual([]);
});

test.each([
  ["a change of rules", () => ({ type: "setRules", rules: { numbers: { strainLoss: 9 } } })],
  ["a Bless", (characterId) => ({ type: "setToggles", characterId, toggles: { bless: true } })],
])("without a replay, %s that a later roll used cannot be undone", (_, mistake) => {
  const { table, ana, sent } = party();
  const version = sent(mistake(ana));
  const cast = sent({ type: "cast", characterId: ana, level: 1 });
  const { status, details } = table.refusal({ type: "undo", version });
  expect([status, details]).toEqual([409, { blocker: { version: cast, type: "cast" } }]);
});

test("a player can amend a Bless that was cast on nobody", () => {
  const table = new TestTable({ concentration: true });
  const cleric = table.join("Ines");
  const [oda, ana] = [table.add({ name: "Oda" }, cleric), table.add({ name: "Ana" })];
  const { version } = table.send({ type: "cast", characterId: oda, level: 1, spell: "Bless" }, cleric);
  table.roll({ type: "amend", version, changes: { targetIds: [ana] } }, [], cleric);
  expect(table.character(ana).toggles.bless).toBe(true);
});
