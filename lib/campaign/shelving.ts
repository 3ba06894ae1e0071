import { Refusal } from "@/lib/refusal";
import { spellKey } from "@/lib/rules/incarnum/holy";
import { findSpell } from "./characters/spells";
import { checkPackLibrary } from "./check-library";
import { LIMITS } from "./limits";
import { findScene, nameOfScene, type Stored, storedAlone } from "./scenes";
import type { CampaignSpell, Library, PackLibrary, Shelf } from "./schema/library";
import type { Turn } from "./turn";

/** An item replaces the one of the same name, and the one that it was renamed from. */
export function shelve<Name extends Shelf>(turn: Turn, shelf: Name, items: Library[Name], replaces?: string): void {
  const renamed = replaces && items.every(({ name }) => spellKey(name) !== spellKey(replaces)) && spellKey(replaces);
  const byName = new Map([...turn.state.library[shelf], ...items].map((item) => [spellKey(item.name), item]));
  if (renamed) byName.delete(renamed);
  if (byName.size > LIMITS[shelf]) {
    throw new Refusal("library_full", `A campaign keeps at most ${LIMITS[shelf]} ${shelf}.`);
  }
  turn.set("library", { [shelf]: [...byName.values()] });
  turn.tell({ type: "prepared", shelf });
}

/** Keeps whatever else the list says of the spell. */
export function ruleOnSpell(turn: Turn, spell: CampaignSpell, holy: boolean): void {
  shelve(turn, "spells", [{ ...spell, ...findSpell(turn.state.library.spells, spell.name), holy }]);
}

export function unshelve(turn: Turn, shelf: Shelf, name: string): void {
  const items = turn.state.library[shelf];
  const kept = items.filter((item) => spellKey(item.name) !== spellKey(name));
  if (kept.length === items.length) throw new Refusal("not_in_library", `"${name}" is not among the ${shelf}.`, 404);
  turn.set("library", { [shelf]: kept });
}

/** The open scene stays open through a change that gives it another name, and closes if it is gone. */
export function followOpenScene(turn: Turn, before: Library, renamed?: { from: string; to: Stored }): void {
  const open = before.openScene === null ? undefined : findScene(before, before.openScene);
  if (!open) return;
  const isRenamed = renamed && spellKey(renamed.from) === spellKey(open.scene.name);
  turn.set("library", { openScene: nameOfScene(turn.state.library, isRenamed ? renamed.to : open) });
}

/** What a pack carries joins the campaign's own, in the place of any namesake. */
export function adoptLibrary(turn: Turn, library: PackLibrary): void {
  checkPackLibrary(library);
  const { spells = [], creatures = [], scenes = [] } = library;
  if (spells.length > 0) shelve(turn, "spells", spells);
  if (creatures.length > 0) shelve(turn, "creatures", creatures);
  if (scenes.length === 0) return;
  const before = turn.state.library;
  for (const { shelf, storedAs } of storedAlone(before, scenes)) unshelve(turn, shelf, storedAs);
  shelve(turn, "scenes", scenes);
  const open = before.openScene === null ? undefined : findSpell(scenes, before.openScene);
  followOpenScene(turn, before, open && { from: open.name, to: { shelf: "scenes", storedAs: open.name } });
}
