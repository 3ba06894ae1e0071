import { parseAmount } from "@/lib/dice/notation";
import { Refusal } from "@/lib/refusal";
import { spellKey } from "@/lib/rules/incarnum/holy";
import { findSpell } from "../characters/spells";
import { vileAmong } from "../foes";
import { LIMITS } from "../limits";
import type { CampaignSpell, Cue, Library } from "../schema/library";
import type { Handlers, Turn } from "../turn";

type Shelf = "spells" | "encounters" | "presets" | "scenes";

/** An item replaces the one of the same name, and the one that it was renamed from. */
function shelve<Name extends Shelf>(turn: Turn, shelf: Name, items: Library[Name], replaces?: string): void {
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

/** Read now, so that a bad amount or Challenge Rating is found in preparation and not at the table. */
function check(cue: Cue): void {
  if (cue.kind === "foes") vileAmong(cue.foes, []);
  if ("amount" in cue) parseAmount(cue.amount);
  if (cue.kind === "assault") parseAmount(cue.damage ?? 0);
}

function isOpen(turn: Turn, scene: string): boolean {
  const { openScene } = turn.state.library;
  return openScene !== null && spellKey(openScene) === spellKey(scene);
}

export const libraryHandlers: Handlers<
  "saveSpells" | "saveEncounter" | "savePreset" | "saveScene" | "openScene" | "removeFromLibrary" | "setNotes"
> = {
  saveSpells(turn, { spells, replaces }) {
    shelve(turn, "spells", spells, replaces);
  },

  saveEncounter(turn, { encounter, replaces }) {
    check({ kind: "foes", ...encounter });
    shelve(turn, "encounters", [encounter], replaces);
  },

  savePreset(turn, { preset, replaces }) {
    check({ kind: "assault", ...preset });
    shelve(turn, "presets", [preset], replaces);
  },

  saveScene(turn, { scene, replaces }) {
    scene.cues.forEach(check);
    shelve(turn, "scenes", [scene], replaces);
    if (isOpen(turn, replaces ?? scene.name) || isOpen(turn, scene.name))
      turn.set("library", { openScene: scene.name });
  },

  openScene(turn, { name }) {
    const scene =
      name === null ? null : turn.state.library.scenes.find((each) => spellKey(each.name) === spellKey(name));
    if (scene === undefined) throw new Refusal("not_in_library", `"${name}" is not among the scenes.`, 404);
    turn.set("library", { openScene: scene?.name ?? null });
    turn.tell({ type: "scene", name: scene?.name ?? null });
  },

  removeFromLibrary(turn, { shelf, name }) {
    const items = turn.state.library[shelf];
    const kept = items.filter((item) => spellKey(item.name) !== spellKey(name));
    if (kept.length === items.length) throw new Refusal("not_in_library", `"${name}" is not among the ${shelf}.`, 404);
    turn.set("library", { [shelf]: kept });
    if (shelf === "scenes" && isOpen(turn, name)) turn.set("library", { openScene: null });
    turn.tell({ type: "prepared", shelf });
  },

  setNotes(turn, { notes }) {
    turn.set("library", { notes });
    turn.tell({ type: "prepared", shelf: "notes" });
  },
};
