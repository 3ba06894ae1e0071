import { findSpell } from "@/lib/campaign/characters/spells";
import { findScene } from "@/lib/campaign/scenes";
import type { Command } from "@/lib/campaign/schema/commands";
import type { State } from "@/lib/campaign/state";
import type { Turn } from "@/lib/campaign/turn";
import { counted, isolated, quoted } from "@/lib/words/terms";

/** Something prepared, rolled or paid for that a command would do away with. */
export interface Loss {
  about: "overwrite" | "discard";
  text: string;
}

const MOST_NAMED = 5;

function shelvesOf({ library }: State): (readonly [shelf: string, items: readonly { name: string }[]])[] {
  return Object.entries(library).flatMap(([shelf, items]) => (Array.isArray(items) ? [[shelf, items] as const] : []));
}

/** `edited` is the item that the DM has open, and means to change. */
function fromShelves(before: State, after: State, edited?: string): Loss[] {
  const kept = new Map(shelvesOf(after));
  const scene = edited === undefined ? undefined : findScene(before.library, edited);
  return shelvesOf(before).flatMap(([shelf, items]): Loss[] => {
    const now = kept.get(shelf) ?? [];
    if (now === items) return [];
    const open = edited === undefined ? undefined : findSpell(items, shelf === scene?.shelf ? scene.storedAs : edited);
    const gone = items.filter((item) => item !== open && !now.includes(item));
    const names = gone.map(({ name }) => quoted(name));
    const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "";
    const listed = names.slice(0, MOST_NAMED).join(", ") + more;
    if (gone.length === 0) return [];
    return gone.some(({ name }) => findSpell(now, name))
      ? [{ about: "overwrite", text: `This takes the place of ${listed}, which you have prepared.` }]
      : [{ about: "discard", text: `${listed} will leave what you have prepared.` }];
  });
}

function fromCharacters(before: State, { state: after, events }: Turn): string[] {
  return [...before.characters.values()].flatMap(({ id, name, retired }) => {
    const closed = [...before.prompts.values()].filter(
      (prompt) => prompt.characterId === id && prompt.kind !== "request" && !after.prompts.has(prompt.id),
    );
    if (closed.length > 0 && !retired && after.characters.get(id)?.retired)
      return `${isolated(name)} has ${counted(closed.length, "prompt")} waiting, which will go.`;
    return events.flatMap((event) => {
      if (event.who?.id !== id) return [];
      if (event.type === "whisperBonus" && event.fate === "expired")
        return `${isolated(name)} paid for a Whisper bonus of +${event.bonus}, which will expire unused.`;
      const split = event.type === "dismissed" && closed.find((prompt) => prompt.kind === "split");
      return split ? `${isolated(name)} loses the ${split.total} rolled, and the Hit Die stays spent.` : [];
    });
  });
}

/** What a command did away with, found by comparing the campaign before and after it. */
export function lossesIn(before: State, played: Turn, command: Command): Loss[] {
  // A ruling at a cast edits that spell, and keeps the rest of what is said of it.
  const edited = "replaces" in command ? command.replaces : command.type === "cast" ? command.spell : undefined;
  const discarded = fromCharacters(before, played).map((text): Loss => ({ about: "discard", text }));
  return [...fromShelves(before, played.state, edited), ...discarded];
}
