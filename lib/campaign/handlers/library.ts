import { Refusal } from "@/lib/refusal";
import { checkCue } from "../check-library";
import { cuesOf, findScene } from "../scenes";
import { followOpenScene, shelve, unshelve } from "../shelving";
import type { Handlers } from "../turn";

export const libraryHandlers: Handlers<
  | "saveSpells"
  | "saveCreature"
  | "saveEncounter"
  | "savePreset"
  | "saveScene"
  | "openScene"
  | "removeFromLibrary"
  | "setNotes"
> = {
  saveSpells(turn, { spells, replaces }) {
    shelve(turn, "spells", spells, replaces);
  },

  saveCreature(turn, { creature, replaces }) {
    cuesOf(creature).forEach(checkCue);
    shelve(turn, "creatures", [creature], replaces);
  },

  saveEncounter(turn, { encounter, replaces }) {
    const before = turn.state.library;
    checkCue({ kind: "foes", ...encounter });
    shelve(turn, "encounters", [encounter], replaces);
    followOpenScene(turn, before);
  },

  savePreset(turn, { preset, replaces }) {
    const before = turn.state.library;
    checkCue({ kind: "assault", ...preset });
    shelve(turn, "presets", [preset], replaces);
    followOpenScene(turn, before);
  },

  saveScene(turn, { scene, replaces }) {
    const before = turn.state.library;
    scene.cues.forEach(checkCue);
    const edited = replaces === undefined ? undefined : findScene(before, replaces);
    if (edited && edited.shelf !== "scenes") unshelve(turn, edited.shelf, edited.storedAs);
    shelve(turn, "scenes", [scene], replaces);
    followOpenScene(turn, before, edited && { from: edited.scene.name, to: { shelf: "scenes", storedAs: scene.name } });
  },

  openScene(turn, { name }) {
    const found = name === null ? null : findScene(turn.state.library, name);
    if (found === undefined) throw new Refusal("not_in_library", `"${name}" is not among the scenes.`, 404);
    turn.set("library", { openScene: found?.scene.name ?? null });
    turn.tell({ type: "scene", name: found?.scene.name ?? null });
  },

  removeFromLibrary(turn, { shelf, name }) {
    const before = turn.state.library;
    const scene = shelf === "scenes" ? findScene(before, name) : undefined;
    unshelve(turn, scene?.shelf ?? shelf, scene?.storedAs ?? name);
    followOpenScene(turn, before);
    turn.tell({ type: "prepared", shelf });
  },

  setNotes(turn, { notes }) {
    turn.set("library", { notes });
    turn.tell({ type: "prepared", shelf: "notes" });
  },
};
