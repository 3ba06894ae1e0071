import "server-only";
import { hitDiceOf, savesOf } from "@/lib/campaign/characters/classes";
import type { NewCharacter } from "@/lib/campaign/schema/character";
import type { Command } from "@/lib/campaign/schema/commands";
import type { Created } from "@/lib/protocol/wire";
import { runCommand } from "@/lib/server/commands/run-command";
import type { Knock } from "@/lib/server/seats/devices";
import { createCampaign } from "./campaigns";

function hero(name: string, className: string, scores: number[], incarnum: number, spells = {}): NewCharacter {
  const [con = 10, int = 10, wis = 10, cha = 10] = scores;
  const [abilities, classes] = [{ str: 10, dex: 12, con, int, wis, cha }, [{ name: className, level: 6 }]];
  const favourites = Object.entries<number>(spells).map(([spell, level]) => ({ name: spell, level }));
  const saves = savesOf(classes, abilities);
  return { name, classes, abilities, saves, hitDice: hitDiceOf(classes), incarnum, favourites };
}

const PARTY: NewCharacter[] = [
  hero("Isolde Marrow", "Wizard", [14, 18, 12, 10], 71, { Shield: 1, "Misty Step": 2, Fireball: 3 }),
  { ...hero("Brother Ansel", "Cleric", [14, 10, 17, 12], 96, { Bless: 1, "Guiding Bolt": 1 }), magic: "divine" },
  hero("Nyx", "Warlock", [12, 10, 11, 18], 30, { "Hellish Rebuke": 1, Counterspell: 3 }),
  { ...hero("Tamsin Rook", "Fighter", [16, 10, 12, 8], 58), maxHp: 58 },
];

/** A party part-way through a bad night, made by the same commands as any other. */
export async function createDemo(starter: Knock): Promise<Created> {
  const settings = { systems: ["incarnum", "corruption"] };
  const created = await createCampaign({ name: "The Long Dark (demo)", settings }, starter);
  const ids: string[] = [];
  for (const character of PARTY) {
    const { view } = await runCommand(created, { type: "addCharacter", character });
    ids.push(view.characters.at(-1)?.id ?? "");
  }

  const [isolde = "", ansel = "", nyx = "", tamsin = ""] = ids;
  const foes = [
    { name: "Ghoul", type: "undead", cr: 1 },
    { name: "Wraith", type: "undead", cr: 5 },
  ];
  const night: Command[] = [
    { type: "saveEncounter", encounter: { name: "The drowned chapel", foes } },
    { type: "startNight" },
    { type: "narrativeLoss", characterIds: ids, amount: "1d6", reason: "The moon sets early" },
    { type: "markCorruption", characterId: nyx, marks: 7 },
    { type: "describeMutation", characterId: nyx, index: 0, text: "Her shadow moves a breath late" },
    { type: "cast", characterId: ansel, level: 1, spell: "Guiding Bolt" },
    { type: "mightOfTheSoul", characterId: tamsin, die: "d10" },
    { type: "cast", characterId: nyx, level: 3, spell: "Counterspell" },
    { type: "cast", characterId: isolde, level: 3, spell: "Fireball", fumbled: true },
  ];
  for (const command of night) await runCommand(created, command);
  return created;
}
