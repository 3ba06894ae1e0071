import { parseAmount } from "@/lib/dice/notation";
import { Refusal } from "@/lib/refusal";
import { spellKey } from "@/lib/rules/incarnum/holy";
import { vileAmong } from "../foes";
import { LIMITS } from "../limits";
import type { Library } from "../schema/library";
import type { Handlers, Turn } from "../turn";

type Shelf = "spells" | "encounters" | "presets";

/** An item replaces the one of the same name. */
function shelve<Name extends Shelf>(turn: Turn, shelf: Name, items: Library[Name]): void {
  const byName = new Map([...turn.state.library[shelf], ...items].map((item) => [spellKey(item.name), item]));
  if (byName.size > LIMITS[shelf]) {
    throw new Refusal("library_full", `A campaign keeps at most ${LIMITS[shelf]} ${shelf}.`);
  }
  turn.set("library", { [shelf]: [...byName.values()] });
  turn.tell({ type: "prepared", shelf });
}

export const libraryHandlers: Handlers<
  "saveSpells" | "saveEncounter" | "savePreset" | "removeFromLibrary" | "setNotes"
> = {
  saveSpells(turn, { spells }) {
    shelve(turn, "spells", spells);
  },

  saveEncounter(turn, { encounter }) {
    // Read now, so that a bad Challenge Rating is found in preparation and not at the table.
    vileAmong(encounter.foes);
    shelve(turn, "encounters", [encounter]);
  },

  savePreset(turn, { preset }) {
    parseAmount(preset.amount);
    shelve(turn, "presets", [preset]);
  },

  removeFromLibrary(turn, { shelf, name }) {
    const items = turn.state.library[shelf];
    const kept = items.filter((item) => spellKey(item.name) !== spellKey(name));
    if (kept.length === items.length) throw new Refusal("not_in_library", `"${name}" is not among the ${shelf}.`, 404);
    turn.set("library", { [shelf]: kept });
    turn.tell({ type: "prepared", shelf });
  },

  setNotes(turn, { notes }) {
    turn.set("library", { notes });
    turn.tell({ type: "prepared", shelf: "notes" });
  },
};
