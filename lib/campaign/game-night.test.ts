import { expect, test } from "vitest";
import { recapOf } from "@/lib/chronicle/recap";
import { TestTable } from "@/test/support/table";
import { SPECTATOR } from "./state";

test("one whole game night ends on its numbers", async () => {
  const table = new TestTable();
  const seats = new Map();
  function arrive(name, [con, conSave], wis, int, hitDice, more) {
    const seat = more?.npc ? table.dm : table.join(name);
    const id = table.add({ name, abilities: { con, int }, saves: { con: conSave, wis }, hitDice, ...more }, seat);
    seats.set(id, seat);
    return id;
  }
  const wren = arrive("Wren", [14, 2], 4, 18, { d6: 6 });
  const cael = arrive("Cael", [14, 2], 6, 16, { d8: 4, d10: 2 });
  const vex = arrive("Vex", [12, 1], 3, 18, { d8: 6 });
  const brak = arrive("Brak", [16, 6], 0, 12, { d10: 6 });
  const lio = arrive("Lio", [12, 1], 1, 14, { d8: 6 }, { incarnum: 82 });
  const oda = arrive("Oda", [10, 0], 2, 14, { d8: 2 }, { incarnum: 6, npc: true, hidden: true });

  const act = (id, type, fields, dice = []) => table.roll({ type, characterId: id, ...fields }, dice, seats.get(id));
  const save = (id, dice, seat = seats.get(id)) =>
    table.roll({ type: "answerSave", promptId: table.promptId(id) }, dice, seat);
  const pools = () => table.view().characters.map(({ incarnum }) => incarnum);
  const undead = {
    type: "vileFoe",
    foes: [
      { type: "undead", cr: 1 },
      { type: "undead", cr: 5 },
    ],
  };

  const night = table.send({ type: "startNight" });
  table.send({ type: "setAway", characterId: lio, away: true });
  act(wren, "cast", { spell: "Detect Magic", level: 1 }, [12, 4, 3, 2]);
  table.roll({ type: "narrativeLoss", characterIds: [wren, cael, vex, brak], amount: "1d6" }, [4]);
  expect(pools()).toEqual([92, 96, 96, 96, 82, 6]);

  table.send(undead);
  save(wren, [7]);
  save(cael, [6]);
  save(vex, [15]);
  save(brak, [3], table.dm);
  expect([pools(), table.prompts()]).toEqual([[87, 96, 96, 91, 82, 6], []]);

  act(cael, "cast", { spell: "Bless", level: 1 }, [5, 3, 3, 4]);
  act(wren, "setToggles", { toggles: { bless: true } });
  act(cael, "cast", { spell: "Guiding Bolt", level: 1 });
  act(wren, "cast", { spell: "Fireball", level: 3, faces: [9, 2, { total: 15 }] });
  expect(pools()).toEqual([80, 86, 96, 91, 82, 6]);

  act(wren, "cast", { spell: "Shield", level: 1 }, [2, 1, 2, 2, 3]);
  const drain = table.roll({ type: "assault", characterIds: [vex], amount: "2d6" }, [3, 4]);
  table.roll({ type: "amend", version: drain.version, changes: { characterIds: [brak] } }, []);
  expect(pools()).toEqual([73, 86, 96, 84, 82, 6]);

  act(brak, "mightOfTheSoul", { die: "d10" }, [8]);
  act(vex, "cast", { spell: "Hellish Rebuke", level: 3 }, [11, 6, 6, 1]);
  expect([pools(), table.character(brak).tempHp]).toEqual([[73, 86, 83, 76, 82, 6], 8]);

  const wiped = seats.get(lio);
  seats.set(lio, table.join("Lio", lio));
  table.send({ type: "answerClaims", seatIds: [seats.get(lio).id], approve: true });
  act(lio, "setAway", { away: false });
  table.send(undead);
  expect([table.state.seats.has(wiped.id), table.prompts().length]).toEqual([false, 1]);
  save(lio, [4]);
  act(brak, "tasteOfDarkness");
  expect(pools()).toEqual([73, 86, 83, 38, 77, 6]);

  table.send({ type: "startShortRest" });
  act(wren, "setToggles", { toggles: { bless: false } });
  for (const [id, die, face, hp, incarnum] of [
    [brak, "d10", 6, 0, 9],
    [brak, "d10", 4, 7, 0],
    [wren, "d6", 5, 3, 4],
  ]) {
    act(id, "rollHitDie", { die }, [face]);
    act(id, "splitHitDie", { hp, incarnum });
  }
  table.send({ type: "endShortRest" });
  expect(pools()).toEqual([77, 86, 83, 47, 77, 6]);

  table.send({ type: "offerWhisper", characterId: vex, text: "Lie to the envoy" });
  table.roll({ type: "acceptWhisper", promptId: table.promptId(vex), die: "d8" }, [6], seats.get(vex));
  act(vex, "spendWhisper", { fate: "used" });
  act(wren, "cast", { spell: "Misty Step", level: 2 }, [14, 3, 4, 4]);
  table.send({ type: "placeCharacter", characterId: oda, hidden: false });
  table.send({ type: "vileFoe", foes: [{ name: "Glabrezu", type: "fiend", cr: 9 }] });
  table.roll({ type: "answerAllSaves" }, [10, 2, 5, 13, 17, 4]);
  expect(pools()).toEqual([72, 77, 68, 38, 77, 0]);

  act(brak, "pushPast", { toLevel: 2 }, [7, 2, 9]);
  expect(table.character(brak)).toMatchObject({ incarnum: 56, exhaustion: 2 });
  table.send({ type: "longRest" });
  table.send({ type: "endNight" });
  expect([pools(), table.character(brak).exhaustion]).toEqual([[90, 93, 86, 68, 91, 0], 1]);

  const tonight = { from: night.version, to: table.version };
  const { text } = await recapOf([table.log(SPECTATOR)], table.view(SPECTATOR), tonight);
  expect(text.split("\n")).toEqual([
    "The Long Dark: game night 1",
    "Brak tasted darkness, and would not fall.",
    "Oda was Possessed.",
    "Brak pushed past exhaustion, from 38 to 56.",
    "",
    "• Wren: 100 to 90, lowest 72. Lost 23 to Strain, 5 to Vile Foe, 4 to Narrative loss.",
    "• Cael: 100 to 93, lowest 77. Lost 10 to Strain, 9 to Vile Foe, 4 to Narrative loss.",
    "• Vex: 100 to 86, lowest 68. Lost 13 to Strain, 10 to Narrative loss, 9 to Vile Foe.",
    "• Brak: 100 to 68, lowest 38. Lost 38 to A Taste of Darkness, 14 to Vile Foe, 8 to Might of the Soul, 7 to Assault, 4 to Narrative loss.",
    "• Lio: 82 to 91, lowest 77. Lost 5 to Vile Foe.",
    "• Oda: 6 to 0. Lost 6 to Vile Foe.",
    "The moon rose on day 2.",
  ]);
});
