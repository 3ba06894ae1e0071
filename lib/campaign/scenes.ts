import { FOE_TYPES } from "@/lib/rules/fifth-edition";
import { spellKey } from "@/lib/rules/incarnum/holy";
import { vileAmong } from "./foes";
import { LIMITS } from "./limits";
import type { Creature, Cue, Library, Scene } from "./schema/library";

type SceneShelves = Pick<Library, "scenes" | "encounters" | "presets">;

/** An encounter or a preset is a scene of one cue, which is stored as that cue alone until it is edited. */
export interface Stored {
  shelf: keyof SceneShelves;
  storedAs: string;
}

type ShelvedScene = Stored & { scene: Scene };

/** Cached, because a screen finds the selected cue by object identity. */
const known = new WeakMap<SceneShelves, ShelvedScene[]>();

function shelvedScenes(library: SceneShelves): ShelvedScene[] {
  const all = known.get(library) ?? gather(library);
  known.set(library, all);
  return all;
}

function gather({ scenes, encounters, presets }: SceneShelves): ShelvedScene[] {
  const taken = new Set(scenes.map(({ name }) => spellKey(name)));
  function alone(shelf: Stored["shelf"], cue: Cue): ShelvedScene {
    let { name } = cue;
    // Names differ only within a shelf, and a scene is opened by its name.
    for (let count = 2; taken.has(spellKey(name)); count++)
      name = `${cue.name.slice(0, LIMITS.name - 6).toWellFormed()} (${count})`;
    taken.add(spellKey(name));
    return { scene: { name, cues: [cue] }, shelf, storedAs: cue.name };
  }
  return [
    ...scenes.map((scene): ShelvedScene => ({ scene, shelf: "scenes", storedAs: scene.name })),
    ...encounters.map((encounter) => alone("encounters", { kind: "foes", ...encounter })),
    ...presets.map((preset) => alone("presets", { kind: "assault", ...preset })),
  ];
}

/** Every scene, from a campaign's library or the DM's view of it. Nothing else reads its encounters or presets. */
export function scenesIn(library: SceneShelves | null): Scene[] {
  return library ? shelvedScenes(library).map(({ scene }) => scene) : [];
}

export function findScene(library: SceneShelves, name: string): ShelvedScene | undefined {
  const key = spellKey(name);
  return shelvedScenes(library).find(({ scene }) => spellKey(scene.name) === key);
}

/** The encounters and presets that go by the names of these scenes. */
export function storedAlone(library: SceneShelves, scenes: readonly Scene[]): Stored[] {
  const keys = new Set(scenes.map(({ name }) => spellKey(name)));
  return shelvedScenes(library).filter(({ shelf, scene }) => shelf !== "scenes" && keys.has(spellKey(scene.name)));
}

export function nameOfScene(library: SceneShelves, { shelf, storedAs }: Stored): string | null {
  const key = spellKey(storedAs);
  return (
    shelvedScenes(library).find((each) => each.shelf === shelf && spellKey(each.storedAs) === key)?.scene.name ?? null
  );
}

export function openSceneOf(library: (SceneShelves & Pick<Library, "openScene">) | null): Scene | undefined {
  return library?.openScene ? findScene(library, library.openScene)?.scene : undefined;
}

/** Its Vile Foe, if it is of a type that can be one, and then its drains. */
export function cuesOf({ name, type, cr, drains }: Creature): Cue[] {
  const foes = vileAmong([{ name, type, cr }], FOE_TYPES);
  return [
    ...(foes.length > 0 ? [{ kind: "foes", name, foes } as const] : []),
    ...drains.map((drain): Cue => ({ kind: "assault", ...drain })),
  ];
}
