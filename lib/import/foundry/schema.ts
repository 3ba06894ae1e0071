import { z } from "zod";
import { ABILITIES } from "@/lib/rules/fifth-edition";
import { eachAbility } from "../draft";
import { flag, group, isRecord, list, number, prose, record, string, values } from "../lenient";
import { quote } from "../text";

/** Before dnd5e 2.0, actors and items kept under `data` what they now keep under `system`. */
function withSystem(document: unknown): Record<string, unknown> {
  return isRecord(document) ? { ...document, system: document.system ?? document.data } : {};
}

const strings = values(string);

/** Foundry 14 moved changes under `system`, and names their type where it had numbered modes. */
const changes = list(group({ key: string, value: string, mode: number, type: string, priority: number }));

const effect = group({
  _id: string,
  name: string,
  label: string,
  type: string,
  origin: string,
  disabled: flag,
  transfer: flag,
  statuses: strings,
  duration: group({ seconds: number, rounds: number, turns: number, value: number }),
  changes,
  system: group({ changes, level: number }),
  flags: group({ dnd5e: group({ exhaustionLevel: number, type: string }) }),
});

const itemFields = group({
  _id: string,
  name: string,
  type: string,
  effects: list(effect),
  system: group({
    equipped: flag,
    attunement: string,
    attuned: flag,

    identifier: string,
    classIdentifier: string,
    spellcasting: group({ progression: string }),
    levels: number,
    hitDice: string,
    hitDiceUsed: number,
    hd: group({ denomination: string, spent: number, additional: string }),
    advancement: list(group({ type: string, value: record })),

    level: number,
    description: group({ value: prose }),
    components: group({ concentration: flag }),
    properties: strings,
    damage: group({ parts: values(strings) }),
    activities: list(group({ damage: group({ parts: list(group({ types: strings })) }) })),
  }),
});

/** dnd5e 6 moved save bonuses from `bonuses` to `roll` and `rolls`. */
const ability = group({
  value: number,
  proficient: number,
  bonuses: group({ save: string }),
  save: group({ roll: group({ bonus: string }) }),
});

const actorFields = group({
  name: string,
  type: string,
  items: list(z.preprocess(withSystem, itemFields)),
  effects: list(effect),
  flags: group({ dnd5e: group({ diamondSoul: flag }) }),
  system: group({
    abilities: group(eachAbility(() => ability)),
    attributes: group({
      exhaustion: number,
      hp: group({
        value: number,
        max: number,
        temp: number,
        formula: string,
        bonuses: group({ level: string, overall: string }),
      }),
      hd: group({ spent: number }),
    }),
    bonuses: group({ abilities: group({ save: string }) }),
    rolls: group({ ability: group({ save: group({ bonus: string, proficiency: number }) }) }),
    spells: record,
    details: group({ originalClass: string, cr: number, level: number }),
  }),
});

const identity = group({
  name: string,
  type: string,
  _stats: group({ systemId: string }),
  flags: group({ exportSource: group({ system: string }) }),
  system: group({ abilities: record }),
});

/** One entry of an actor's `spells`: what is left, and a maximum only where one was typed. */
export const slotPool = group({ value: number, override: number });

export type Actor = z.output<typeof actorFields>;
export type Item = z.output<typeof itemFields>;
export type Effect = z.output<typeof effect>;

export function parseActor(document: unknown): Actor {
  return actorFields.parse(withSystem(document));
}

/** An actor, an item or anything else that Foundry exports with game data. */
export function isFoundryDocument(document: Record<string, unknown>): boolean {
  const { system } = withSystem(document);
  return isRecord(system) && (typeof document.type === "string" || isRecord(system.abilities));
}

export function whyNotACharacter(document: Record<string, unknown>): string | null {
  const { name, type, _stats, flags, system } = identity.parse(withSystem(document));
  const game = _stats.systemId || flags.exportSource.system || "dnd5e";
  if (game !== "dnd5e") return `This Foundry file is for the ${quote(game)} game system. Only dnd5e can be imported.`;
  if (type !== "vehicle" && ABILITIES.some((key) => key in system.abilities)) return null;
  if (type === "character" || type === "npc") return "This Foundry actor has no dnd5e ability scores.";
  const kind = "prototypeToken" in document || "token" in document ? "actor" : "item";
  return `${quote(name)} is a Foundry ${kind} of type ${quote(type)}, not a character. Export the character from the Actors tab.`;
}
