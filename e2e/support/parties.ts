import type { Room, Table } from "./table";

const BOTH = { systems: ["incarnum", "corruption"] };

export const spells = (levels: Record<string, number>) =>
  Object.entries(levels).map(([name, level]) => ({ name, level }));

const sheet = (name: string, className: string, die: string, incarnum: number, rest = {}) => ({
  name,
  classes: [{ name: className, level: 6 }],
  abilities: { con: 14, int: 16, wis: 12, cha: 10 },
  hitDice: { [die]: 6 },
  incarnum,
  ...rest,
});

const favourites = Object.entries({ Shield: 1, "Guiding Bolt": 1, "Misty Step": 2, Fireball: 3 }).map(
  ([name, level]) => ({ name, level }),
);

/** Each gives a table, and the name of the player whose phone to look at. */
export const PARTIES: Record<string, (room: Room) => Promise<[Table, string]>> = {
  async empty(room) {
    const table = await room.table();
    table.tokens.Player = (await room.api("join", undefined, { code: table.keys.joinCode, name: "Player" })).token;
    return [table, "Player"];
  },

  async normal(room) {
    const table = await room.table(BOTH);
    const isolde = await table.add(sheet("Isolde Marrow", "Wizard", "d6", 100, { favourites }));
    const ansel = await table.add(sheet("Brother Ansel", "Cleric", "d8", 100, { magic: "divine" }));
    const nyx = await table.add(sheet("Nyx", "Warlock", "d8", 52));
    const tamsin = await table.add(sheet("Tamsin Rook", "Fighter", "d10", 86, { maxHp: 58 }));
    const pell = await table.add(sheet("Pell", "Bard", "d8", 21));
    const foes = [
      { name: "Ghoul", type: "undead", cr: 1 },
      { name: "Wraith", type: "undead", cr: 5 },
    ];
    for (const command of [
      { type: "saveEncounter", encounter: { name: "The drowned chapel", foes } },
      { type: "savePreset", preset: { name: "Wraith’s touch", amount: "2d6" } },
      { type: "startNight" },
      { type: "cast", characterId: isolde, level: 2, spell: "Misty Step", faces: [4, 5, 5, 3] },
      {
        type: "narrativeLoss",
        characterIds: [isolde, ansel, nyx, tamsin, pell],
        amount: "2d6",
        reason: "The bell tolls",
        faces: [6, 5],
      },
      { type: "markCorruption", characterId: nyx, marks: 7 },
      { type: "describeMutation", characterId: nyx, index: 0, text: "Her shadow moves a breath late" },
      { type: "longRest" },
      {
        type: "anchor",
        characterId: nyx,
        outcome: "hit",
        work: "A lullaby for the ferryman’s child",
        ability: "Heart",
      },
      { type: "cast", characterId: nyx, level: 3, spell: "Counterspell", faces: [3, 6, 4, 4] },
      { type: "mightOfTheSoul", characterId: tamsin, die: "d10", faces: [8] },
      { type: "assault", characterIds: [isolde, tamsin], amount: "3d6", faces: [6, 4, 2] },
      { type: "cast", characterId: ansel, level: 1, spell: "Guiding Bolt" },
      { type: "cast", characterId: pell, level: 3, spell: "Fear", faces: [2, 6, 6, 5] },
      { type: "narrativeLoss", characterIds: [pell], amount: 9, reason: "He looks into the well" },
      { type: "cast", characterId: isolde, level: 3, spell: "Fireball", faces: [11, 6, 5, 4] },
    ]) {
      await table.send(command);
    }
    return [table, "Isolde Marrow"];
  },

  async ruined(room) {
    const table = await room.table(BOTH, "The Exceedingly Long and Regrettable Descent of the Lantern Company");
    const names = [
      "Lady Seraphina Valdemar-Thornquist of the Ashen Reach",
      "Bartholomew “Candlewick” Featherstonehaugh III",
      "Oszkár Nagyszentmiklósi, Last Warden of the Moon",
      "Wilhelmina Blackbriar-Underhollow",
      "Xanthippe Quillfeather the Twice-Buried",
      "Grandmother Ysolde of the Nine Drowned Bells",
      "Maximilian Ravensworth-Oyelaran",
      "Tlahuizcalpantecuhtli Ninefingers",
    ];
    const ids: string[] = [];
    for (const [index, name] of names.entries()) {
      ids.push(
        await table.add(
          sheet(name, "Sorcerer", "d6", [14, 9, 33, 20, 4, 61, 1, 100][index], { maxHp: 112, favourites }),
        ),
      );
    }
    for (const command of [
      { type: "setExhaustion", characterIds: ids.slice(0, 3), level: 3 },
      { type: "markCorruption", characterId: ids[0], marks: 12 },
      { type: "mightOfTheSoul", characterId: ids[0], die: "d6", faces: [5] },
      { type: "markCorruption", characterId: ids[1], marks: 9 },
      { type: "setExhaustion", characterIds: [ids[2]], level: 5 },
      { type: "markCorruption", characterId: ids[3], marks: 15 },
      { type: "setAway", characterId: ids[7], away: true },
      {
        type: "narrativeLoss",
        characterIds: [ids[1], ids[4]],
        amount: 20,
        reason: "The thing beneath the chapel speaks their names",
      },
      { type: "vileFoe", foes: [{ name: "Lich", type: "undead", cr: 21 }], reveal: true },
      { type: "offerWhisper", characterId: ids[0], text: "Let them fall. You could walk out of here." },
    ]) {
      await table.send(command);
    }
    return [table, names[0]];
  },
};
