import { dequal } from "dequal";
import { PACK_SHELVES } from "@/lib/campaign/limits";
import { scenesIn } from "@/lib/campaign/scenes";
import type { PackLibrary, PackShelf } from "@/lib/campaign/schema/library";
import type { View } from "@/lib/campaign/schema/view";
import { spellKey } from "@/lib/rules/incarnum/holy";

type Named = { name: string };

function byName(items: readonly Named[] = []): Map<string, Named> {
  return new Map(items.map((item) => [spellKey(item.name), item]));
}

/** Undefined if every shelf is empty, since a pack then says nothing of a library. */
function libraryFrom(itemsOn: (shelf: PackShelf) => readonly Named[]): PackLibrary | undefined {
  const shelves = PACK_SHELVES.map((shelf) => [shelf, itemsOn(shelf)] as const).filter(([, items]) => items.length > 0);
  return shelves.length > 0 ? Object.fromEntries(shelves) : undefined;
}

export function libraryOf({ spells, dm }: Pick<View, "spells" | "dm">): PackLibrary {
  return { spells, creatures: dm?.creatures ?? [], scenes: scenesIn(dm) };
}

export function onlyShelves(library: PackLibrary, shelves: readonly PackShelf[]): PackLibrary | undefined {
  return libraryFrom((shelf) => (shelves.includes(shelf) && library[shelf]) || []);
}

/** Of two namesakes, the added one stays. */
export function joinedLibraries(own: PackLibrary = {}, added: PackLibrary = {}): PackLibrary | undefined {
  return libraryFrom((shelf) => [...byName([...(own[shelf] ?? []), ...(added[shelf] ?? [])]).values()]);
}

/** What of `added` is not in `own` just as it is. */
export function newTo(own: PackLibrary, added: PackLibrary = {}): PackLibrary | undefined {
  return libraryFrom((shelf) => {
    const held = byName(own[shelf]);
    return (added[shelf] ?? []).filter((item) => !dequal(held.get(spellKey(item.name)), item));
  });
}

/** For each shelf that would change, the names that join it, and the DM's own that would give way. */
export function arrivalsIn(
  own: PackLibrary,
  added?: PackLibrary,
): { shelf: PackShelf; joining: string[]; replaced: string[] }[] {
  const coming = newTo(own, added);
  return PACK_SHELVES.flatMap((shelf) => {
    const names = coming?.[shelf]?.map(({ name }) => name);
    if (!names) return [];
    const held = byName(own[shelf]);
    const replaced = names.flatMap((name) => held.get(spellKey(name))?.name ?? []);
    return { shelf, joining: names.filter((name) => !held.has(spellKey(name))), replaced };
  });
}
