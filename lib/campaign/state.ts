import { type HouseRules, NO_PACK, type Pack, rulesOf } from "@/lib/rules/pack/pack";
import type { Character } from "./schema/character";
import type { Library } from "./schema/library";
import { withoutUndefined } from "./schema/parse";
import type { Prompt, Stage, Table, Unseen, Veil } from "./schema/records";
import type { Links, Seat } from "./schema/seats";
import type { Settings } from "./schema/settings";

export interface Singles {
  table: Table;
  settings: Settings;
  rules: Pack;
  library: Library;
  stage: Stage;
  links: Links;
}

export interface Collections {
  characters: Character;
  prompts: Prompt;
  veils: Veil;
  unseen: Unseen;
  seats: Seat;
}

/** Never mutated: an unchanged record keeps its identity, which is how changes are found. */
export type State = Readonly<Singles> & {
  readonly [Kind in keyof Collections]: ReadonlyMap<string, Collections[Kind]>;
};

export type Viewer = Seat | { role: "spectator" };
export const SPECTATOR: Viewer = { role: "spectator" };

export const DEFAULT_SETTINGS: Settings = {
  edition: "2014",
  longRest: "score",
  shortRestAddsCon: true,
  mightSpendsDie: false,
  pushDice: "sum",
  systems: ["incarnum"],
  typedDice: true,
  bandsOnly: false,
  concentration: false,
  slots: false,
  fumbleNote: "",
};

/** For a form or a file that belongs to no campaign yet. */
export const AUTHORS_RULES: HouseRules = rulesOf({ settings: DEFAULT_SETTINGS, rules: NO_PACK });

export function newState(name: string, settings: Partial<Settings>, links: Links, dm: Seat): State {
  return {
    table: { name, day: 1, shortRest: false, foesToday: [], night: null, tags: [] },
    settings: { ...DEFAULT_SETTINGS, ...withoutUndefined(settings) },
    rules: NO_PACK,
    library: { spells: [], encounters: [], presets: [], creatures: [], scenes: [], openScene: null, notes: "" },
    stage: { frozen: false, holdReveals: false, showJoin: false, staging: "full", reveals: 0 },
    links,
    characters: new Map(),
    prompts: new Map(),
    veils: new Map(),
    unseen: new Map(),
    seats: new Map([[dm.id, dm]]),
  };
}

export function ordered<Item extends { order: number }>(items: ReadonlyMap<string, Item>): Item[] {
  return [...items.values()].sort((a, b) => a.order - b.order);
}

export function controls(viewer: Viewer, characterId: string): boolean {
  return viewer.role === "dm" || (viewer.role === "player" && viewer.characterIds.includes(characterId));
}
