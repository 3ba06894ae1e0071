import { LIMITS } from "@/lib/campaign/limits";
import type { Command } from "@/lib/campaign/schema/commands";
import type { Named } from "@/lib/campaign/seats/seat-access";
import type { Actor, RestConfig } from "./dnd5e";

const wordsOf = (name: string): string[] => name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** The one character of this name. "Wren" also answers to "Wren Ashdown", unless two would. */
export function characterNamed(name: string, characters: readonly Named[]): Named | undefined {
  const wanted = wordsOf(name);
  const begins = (long: string[], short: string[]): boolean =>
    short.length > 0 && short.every((word, at) => word === long[at]);
  const close = characters.filter((each) => begins(wanted, wordsOf(each.name)) || begins(wordsOf(each.name), wanted));
  const exact = close.filter((each) => wordsOf(each.name).length === wanted.length);
  const found = exact.length > 0 ? exact : close;
  return found.length === 1 ? found[0] : undefined;
}

/** Who the user is at the table: whom they play, the rest of the party, and the character that they paired for. */
interface Seating {
  characters: readonly Named[];
  others: readonly Named[];
  pairing: { characterId: string | null };
}

/** By name, or else the user's assigned actor is the character that they paired. A summoned creature is nobody. */
export function characterOf(
  { characters, others, pairing }: Seating,
  actor: Actor,
  assigned?: Actor | null,
): Named | undefined {
  // Among the whole party, or another's "Ann Vex" would answer to this user's "Ann".
  const anyone = characterNamed(actor.name, [...characters, ...others]);
  if (anyone && others.includes(anyone)) return undefined;
  const isAssigned = assigned?.id === actor.id;
  const named = anyone ?? (isAssigned ? characterNamed(actor.name, characters) : undefined);
  if (actor.type !== "character") return named?.name.toLowerCase() === actor.name.toLowerCase() ? named : undefined;
  return named ?? (isAssigned ? characters.find(({ id }) => id === pairing.characterId) : undefined);
}

export function describeCommand(command: Command, characters: readonly Named[]): string {
  if (command.type === "vileFoe") return "the Vile Foes";
  if (command.type !== "cast") return command.type === "longRest" ? "the long rest" : "the short rest";
  const caster = characters.find(({ id }) => id === command.characterId);
  return `${caster ? `${caster.name}’s ` : ""}${command.spell} at level ${command.level}`;
}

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
