import { LIMITS } from "@/lib/campaign/limits";
import type { Command } from "@/lib/campaign/schema/commands";
import type { Named } from "@/lib/campaign/seats/seat-access";
import type { Actor, RestConfig } from "./dnd5e";
import { characterNamed } from "./party";

/** A group's rest as one command. It is the whole party's, unless the GM left some members out. */
export function restOf(
  group: Actor,
  { type, newDay = false, targets }: RestConfig,
  characters: readonly Named[],
): Command {
  if (type === "short") return { type: "startShortRest" };
  const members = group.system.members?.flatMap(({ actor }) => actor ?? []) ?? [];
  const awake = members
    .filter(({ id }) => targets && !targets.includes(id))
    .flatMap(({ name }) => characterNamed(name, characters) ?? []);
  if (awake.length === 0) return { type: "longRest", newDay };
  return {
    type: "longRest",
    newDay,
    characterIds: characters.filter((each) => !awake.includes(each)).map(({ id }) => id),
  };
}

/** Each kind of creature among these tokens, once. The server knows which of them are vile. */
export function foesOf(tokens: readonly { actor?: Actor | null }[]): { name: string; type: string; cr: number }[] {
  const foes = tokens.flatMap(({ actor }) => {
    const { cr, type } = actor?.system.details ?? {};
    const kind = type?.value === "custom" ? type.custom : type?.value;
    return actor?.type === "npc" && kind ? [{ name: actor.name.slice(0, LIMITS.name), type: kind, cr: cr ?? 0 }] : [];
  });
  return [...new Map(foes.map((foe) => [JSON.stringify(foe), foe])).values()];
}
