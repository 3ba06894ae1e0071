import { expect, test } from "vitest";
import { COMMAND_TYPES } from "@/test/support/arbitraries";
import { BOTH_SYSTEMS, solo } from "@/test/support/table";
import { SPECTATOR } from "../state";

const ROLES = ["dm", "bot", "owner", "other", "board"];
const [DM, DM_OR_BOT, OWNER] = [["dm"], ["dm", "bot"], ["dm", "bot", "owner"]];
const foes = [{ type: "undead", cr: 1 }];

// The ids that the table below gives out.
const characterId = "id-2-1";
const characterIds = [characterId];
const promptId = "id-5-1";
const rivalSeat = "seat-3";

const offer = { type: "offerWhisper", characterId };
const meet = { type: "vileFoe", foes };
const rest = { type: "startShortRest" };
const cast = { type: "cast", characterId, level: 1 };
const fall = { type: "narrativeLoss", characterIds, amount: 100 };
const preset = { type: "savePreset", preset: { name: "Wail", amount: 2 } };
const accept = { type: "acceptWhisper", promptId, die: "d4" };
const hitDie = { type: "rollHitDie", characterId, die: "d8", faces: [3] };

const rules = {
  type: "setRules",
  rules: {
    tables: [{ name: "Fears", rows: ["Dark"] }],
    triggers: [
      { name: "Pray", when: "tapped", do: [] },
      { name: "Ring", when: "dawn", for: "bearers", do: [] },
    ],
  },
};
const scene = { type: "saveScene", scene: { name: "Ford", cues: [] } };
const edits = [{ characterId, sheet: { name: "Oda" } }];

/** Who may send it, the command, and what the DM sends first so that nothing but the role is in the way. */
const TABLE = [
  [[...OWNER, "other"], { type: "addCharacter", character: { name: "Oda" } }],
  [DM_OR_BOT, { type: "addCharacter", character: { name: "Oda", npc: true } }],
  [DM_OR_BOT, { type: "addCharacter", character: { name: "Oda", hidden: true } }],
  [OWNER, { type: "editCharacter", characterId, sheet: { name: "Oda" } }],
  [DM_OR_BOT, { type: "editCharacter", characterId, sheet: { systems: ["corruption"] } }],
  [DM_OR_BOT, { type: "correct", characterId, values: { incarnum: 100 } }],
  [OWNER, { type: "setAway", characterId, away: true }],
  [DM_OR_BOT, { type: "placeCharacter", characterId, retired: true }],
  [OWNER, { type: "setToggles", characterId, toggles: { bless: true } }],
  [OWNER, { type: "pinSpell", characterId, spell: { name: "Shield", level: 1 }, pinned: true }],
  [OWNER, cast],
  [DM_OR_BOT, { ...cast, waived: true }],
  [DM_OR_BOT, fall],
  [DM_OR_BOT, { type: "assault", characterIds, amount: 1 }],
  [DM_OR_BOT, { type: "adjustIncarnum", characterIds, by: 1 }],
  [DM_OR_BOT, meet],
  [DM_OR_BOT, { type: "revealFoes" }, meet],
  [OWNER, { type: "answerSave", promptId }, meet],
  [DM_OR_BOT, { type: "answerAllSaves" }, meet],
  [DM_OR_BOT, { type: "release", characterId, incarnum: 5 }, fall],
  [OWNER, { type: "mightOfTheSoul", characterId, die: "d8" }],
  [DM_OR_BOT, offer],
  [OWNER, accept, offer],
  [OWNER, { type: "spendWhisper", characterId, fate: "used" }, offer, accept],
  [OWNER, { type: "tasteOfDarkness", characterId }],
  [OWNER, { type: "pushPast", characterId, toLevel: 1 }],
  [DM_OR_BOT, { type: "setExhaustion", characterIds, level: 1 }],
  ...["damage", "heal", "setTempHp"].map((type) => [OWNER, { type, characterId, amount: 1 }]),
  ...["newDay", "startShortRest", "longRest", "startNight"].map((type) => [DM_OR_BOT, { type }]),
  [DM_OR_BOT, { type: "endShortRest" }, rest],
  [DM_OR_BOT, { type: "endNight" }, { type: "startNight" }],
  [OWNER, hitDie, rest],
  [OWNER, { type: "splitHitDie", characterId, hp: 1, incarnum: 2 }, rest, hitDie],
  [OWNER, { type: "markCorruption", characterId }],
  [OWNER, { type: "describeMutation", characterId, index: 0, text: "Horns" }],
  [OWNER, { type: "anchor", characterId, outcome: "hit" }, { type: "longRest" }],
  [OWNER, { type: "askDm", characterId, asks: "whisper" }],
  [OWNER, { type: "dismissPrompt", promptId }, offer],
  [DM_OR_BOT, { type: "dismissPrompt", promptId }, meet],
  [DM_OR_BOT, { type: "dismissPrompt", promptId: "id-6-1" }, rest, hitDie],
  [DM_OR_BOT, { type: "undo", version: 5 }, cast],
  [OWNER, { type: "amend", version: 5, changes: { level: 2 } }, cast],
  [DM_OR_BOT, { type: "amend", version: 5, changes: {} }, fall],
  [DM_OR_BOT, { type: "changeSettings", settings: { edition: "2024" } }],
  [DM_OR_BOT, { type: "saveSpells", spells: [{ name: "Tide", level: 1 }] }],
  [DM_OR_BOT, { type: "saveEncounter", encounter: { name: "Crypt", foes } }],
  [DM_OR_BOT, preset],
  [DM_OR_BOT, { type: "saveCreature", creature: { name: "Stag", type: "fiend", cr: 2 } }],
  [DM_OR_BOT, { type: "removeFromLibrary", shelf: "presets", name: "wail" }, preset],
  [DM_OR_BOT, { type: "setNotes", notes: "" }],
  [DM_OR_BOT, { type: "setStage", frozen: true }],
  [DM_OR_BOT, { type: "reveal", characterId }, { type: "setStage", holdReveals: true }, fall],
  [[...OWNER, "other"], { type: "addCharacters", characters: [{ name: "Oda" }] }],
  [DM_OR_BOT, { type: "addCharacters", characters: [{ name: "Oda" }, { name: "Spy", hidden: true }] }],
  [OWNER, { type: "addCharacters", characters: [], edits }],
  [OWNER, { type: "editCharacters", edits }],
  [OWNER, { type: "setPortrait", characterId, hash: null }],
  [
    OWNER,
    { type: "endConcentration", characterId },
    { type: "changeSettings", settings: { concentration: true } },
    { ...cast, spell: "Bless" },
  ],
  [OWNER, { type: "setSlots", characterId, used: { 1: 1 } }],
  [DM_OR_BOT, { type: "defeatFoes" }, meet],
  [DM_OR_BOT, { type: "urge", characterId, text: "Run" }, fall],
  [DM_OR_BOT, { type: "addExhaustion", characterIds, levels: 1 }],
  [OWNER, { type: "hitDiceToIncarnum", characterId }, rest],
  [OWNER, { type: "finishShortRest", characterId, done: true }, rest],
  [DM_OR_BOT, { type: "amend", version: 5, changes: { level: 2 }, replay: true }, cast],
  [DM_OR_BOT, rules],
  [DM_OR_BOT, { type: "setBearers", trigger: "Ring", characterIds }, rules],
  [OWNER, { type: "useTrigger", characterId, trigger: "Pray" }, rules],
  [DM_OR_BOT, { type: "rollTable", characterId, table: "Fears" }, rules],
  [DM_OR_BOT, { type: "setTag", characterId, text: "Cold", on: true }],
  [DM_OR_BOT, scene],
  [DM_OR_BOT, { type: "openScene", name: "Ford" }, scene],
  [DM_OR_BOT, { type: "narrate", text: "Dusk" }],
  [OWNER, { type: "readAloud", characterId, text: "A lullaby" }],
  [["owner", "other"], { type: "claimCharacter", characterId }],
  [DM, { type: "answerClaims", seatIds: [rivalSeat], approve: false }],
  [DM, { type: "removeSeat", seatId: rivalSeat }],
  [DM, { type: "setJoins", open: false }],
  [DM, { type: "replaceLink", link: "recovery" }],
];

test("the table has a row for every command", () => {
  expect(new Set(TABLE.map(([, { type }]) => type))).toEqual(new Set(COMMAND_TYPES));
});

test.each(TABLE)("only %j may send %j", (allowed, command, ...first) => {
  const answers = ROLES.map((role) => {
    const { table, player } = solo({ incarnum: 50, maxHp: 9, hitDice: { d8: 1 }, integrity: 4, void: 2 }, BOTH_SYSTEMS);
    const other = table.join("Tomas", characterId);
    const seats = { dm: table.dm, owner: player, other, bot: table.issueBot("Bot"), board: SPECTATOR };
    for (const each of first) table.send(each);
    return [role, table.attempt(command, seats[role]).status ?? 200];
  });
  expect(answers).toEqual(ROLES.map((role) => [role, allowed.includes(role) ? 200 : 403]));
});
