import { Refusal } from "@/lib/refusal";
import { hasJoinedTheVoid } from "@/lib/rules/corruption/track";
import type { TriggerContext } from "@/lib/rules/house/triggers";
import { type Ruled, rulesOf } from "@/lib/rules/pack/pack";
import type { Character, System } from "../schema/character";
import type { CampaignSpell } from "../schema/library";
import type { Settings } from "../schema/settings";
import type { Status } from "../schema/view";

/** The Void outranks death, and death outranks Possession. */
export function statusOf(character: Pick<Character, "void" | "maxIntegrity" | "dead" | "possessed">): Status {
  if (hasJoinedTheVoid(character)) return "void";
  if (character.dead) return "dead";
  return character.possessed ? "possessed" : "active";
}

/** A character can opt out of a system only where the campaign has both. */
export function plays(character: Pick<Character, "systems">, system: System, { systems }: Settings): boolean {
  return systems.includes(system) && (systems.every((only) => only === system) || character.systems.includes(system));
}

const SYSTEM_NAMES: Record<System, string> = { incarnum: "Incarnum", corruption: "Corruption" };

export function whyNoSystem(system: System, settings: Settings): Refusal | null {
  if (settings.systems.includes(system)) return null;
  return new Refusal("system_off", `This campaign does not use the ${SYSTEM_NAMES[system]} rules.`);
}

export function whyNotPlaying(character: Character, system: System, settings: Settings): Refusal | null {
  if (plays(character, system, settings)) return null;
  const optedOut = new Refusal("system_off", `${character.name} does not use the ${SYSTEM_NAMES[system]} rules.`);
  return whyNoSystem(system, settings) ?? optedOut;
}

/** Nothing changes the dead, the retired or those lost to the Void. */
export function whyGone(character: Character): Refusal | null {
  const status = statusOf(character);
  if (status === "void") return new Refusal("void", `${character.name} has joined the Void.`);
  if (status === "dead") return new Refusal("dead", `${character.name} is dead.`);
  return character.retired ? new Refusal("retired", `${character.name} is retired.`) : null;
}

export function whyCannotAct(character: Character): Refusal | null {
  if (!character.possessed) return whyGone(character);
  return whyGone(character) ?? new Refusal("possessed", `${character.name} is Possessed until the DM releases them.`);
}

/** Who a group event reaches unless the DM picks otherwise. */
export function isPresent(character: Character): boolean {
  return !character.away && !character.hidden && whyCannotAct(character) === null;
}

/** A state or a view. A player's view holds no secret trigger, so their odds leave those out. */
export interface RuledTable extends Ruled {
  settings: Settings;
  spells?: readonly CampaignSpell[];
}

export function triggerContext(
  table: RuledTable,
  who: Character,
  cast?: Pick<TriggerContext, "level" | "chosen">,
): TriggerContext {
  const systems = {
    incarnum: plays(who, "incarnum", table.settings),
    corruption: plays(who, "corruption", table.settings),
  };
  const atTable = !who.away && !who.hidden && !who.retired;
  return { rules: rulesOf(table), plays: systems, atTable, level: cast?.level, chosen: cast?.chosen };
}
