import type { Named } from "@/lib/campaign/seats/seat-access";
import type { Actor } from "./dnd5e";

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

/** An actor's character: by name, or else, for the user's assigned actor, the one they paired for. A summoned creature has none. */
export function characterOf(
  { characters, others, pairing }: Seating,
  actor: Actor,
  assigned?: Actor | null,
): Named | undefined {
  // The whole party is searched, or another player's actor "Ann Vex" would match this user's "Ann".
  const anyone = characterNamed(actor.name, [...characters, ...others]);
  if (anyone && others.includes(anyone)) return undefined;
  const isAssigned = assigned?.id === actor.id;
  const named = anyone ?? (isAssigned ? characterNamed(actor.name, characters) : undefined);
  if (actor.type !== "character") return named?.name.toLowerCase() === actor.name.toLowerCase() ? named : undefined;
  return named ?? (isAssigned ? characters.find(({ id }) => id === pairing.characterId) : undefined);
}
