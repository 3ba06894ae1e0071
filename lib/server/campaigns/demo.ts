import "server-only";
import { randomUUID } from "node:crypto";
import { hitDiceOf, savesOf } from "@/lib/campaign/characters/classes";
import type { NewCharacter } from "@/lib/campaign/schema/character";
import type { Command } from "@/lib/campaign/schema/commands";
import { asDemoId, isDemo } from "@/lib/protocol/demo";
import { runCommand } from "@/lib/server/commands/run-command";
import { attempt } from "@/lib/server/http/results";
import type { Knock } from "@/lib/server/seats/devices";
import { join } from "@/lib/server/seats/seating";
import { load } from "@/lib/server/store/store";
import { createCampaign, eraseCampaign, listCampaigns } from "./campaigns";
import type { FirstSeat } from "./repeated-start";

function hero(name: string, className: string, scores: number[], incarnum: number, spells = {}): NewCharacter {
  const [con = 10, int = 10, wis = 10, cha = 10] = scores;
  const [abilities, classes] = [{ str: 10, dex: 12, con, int, wis, cha }, [{ name: className, level: 6 }]];
  const favourites = Object.entries<number>(spells).map(([spell, level]) => ({ name: spell, level }));
  const saves = savesOf(classes, abilities);
  return { name, classes, abilities, saves, hitDice: hitDiceOf(classes), incarnum, favourites };
}

/** Hers is the phone. One Fireball cannot empty her. */
const ISOLDE = hero("Isolde", "Wizard", [14, 18, 12, 10], 44, { Shield: 1, "Misty Step": 2, Fireball: 3 });
const OTHERS: NewCharacter[] = [
  { ...hero("Brother Ansel", "Cleric", [14, 10, 17, 12], 96, { Bless: 1, "Guiding Bolt": 1 }), magic: "divine" },
  hero("Nyx", "Warlock", [12, 10, 11, 18], 78, { "Hellish Rebuke": 1, Counterspell: 3 }),
  { ...hero("Tamsin Rook", "Fighter", [16, 10, 12, 8], 71), maxHp: 58 },
];
const FOES = [
  { name: "Ghoul", type: "undead", cr: 1 },
  { name: "Wraith", type: "undead", cr: 5 },
];

/** Most visitors just close the tab, so a server keeps only its newest demos. */
export const MOST_DEMOS = 20;

async function sweepDemos(): Promise<void> {
  const demos = (await listCampaigns({})).filter(({ id }) => isDemo(id));
  // Two visitors may sweep the same one.
  for (const { id } of demos.slice(0, -MOST_DEMOS)) await attempt(async () => eraseCampaign(await load(id)));
}

/** A party part-way through a bad night, made by the same commands as any other. */
export async function createDemo(starter: Knock): Promise<Record<"dm" | "player", FirstSeat>> {
  const dm = await createCampaign({ name: "The Long Dark" }, starter, asDemoId(randomUUID()));
  await sweepDemos();
  const player = await join({ code: dm.joinCode, name: ISOLDE.name }, starter);
  await runCommand(player, { type: "addCharacter", character: ISOLDE });
  const ids: string[] = [];
  for (const character of OTHERS) {
    const { view } = await runCommand(dm, { type: "addCharacter", character });
    ids.push(view.characters.at(-1)?.id ?? "");
  }

  const [ansel = "", nyx = ""] = ids;
  const night: Command[] = [
    { type: "saveEncounter", encounter: { name: "The drowned chapel", foes: FOES } },
    { type: "startNight" },
    { type: "cast", characterId: ansel, level: 1, spell: "Guiding Bolt" },
    { type: "cast", characterId: nyx, level: 3, spell: "Counterspell" },
  ];
  for (const command of night) await runCommand(dm, command);
  return { dm, player };
}
