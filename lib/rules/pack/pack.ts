import type { Ability } from "@/lib/rules/fifth-edition";
import type { Formula } from "./formula";
import { AUTHORS, type Numbers } from "./numbers";
import type { Rulings } from "./rulings";

export const PACK_FORMAT = "incarnum-rules";
export const PACK_FORMAT_VERSION = 2;

export const PACK_LIMITS = {
  triggers: 50,
  /** In one trigger, counting those inside its saves. */
  steps: 30,
  /** Saves inside saves. */
  depth: 3,
  tables: 30,
  /** A row is rolled on one die, and the largest has 100 sides. */
  rows: 100,
  rowLength: 500,
  holyWords: 30,
  uses: 100,
  /** Of the whole pack as JSON, since every screen holds it. */
  characters: 100_000,
} as const;

export const OCCASIONS = [
  "dawn",
  "shortRest",
  "longRest",
  "cast",
  "strained",
  "failedStrain",
  "fumbled",
  "fallsBelow",
  "droppedToZeroHp",
  "possessed",
  "released",
  "mutation",
  "tapped",
] as const;
export type When = (typeof OCCASIONS)[number];

export interface SaveStep {
  ability: Ability;
  dc: Formula;
  failed?: Step[];
  succeeded?: Step[];
}

export type Step =
  | { lose: Formula }
  | { gain: Formula }
  | { exhaustion: Formula }
  | { mark: Formula }
  | { tag: string }
  | { table: string }
  | { save: SaveStep };

export interface Trigger {
  name: string;
  when: When;
  below?: number;
  for?: "everyone" | "bearers";
  secret?: boolean;
  mayPossess?: boolean;
  uses?: number;
  do: Step[];
}

export interface RollTable {
  name: string;
  rows: string[];
  /** Only the DM sees it, whatever uses it. A campaign stores this for every table. */
  secret?: boolean;
}

/** A table's house rules as a campaign keeps them. A number left out is the author's. */
export interface Pack {
  name: string;
  numbers: Partial<Numbers>;
  tables: RollTable[];
  triggers: Trigger[];
}

export const NO_PACK: Pack = { name: "", numbers: {}, tables: [], triggers: [] };

/** All that a rule needs to know of the table that it is played at. */
export interface HouseRules extends Rulings, Numbers, Pick<Pack, "tables" | "triggers"> {}

const known = new WeakMap<Pack, WeakMap<Rulings, HouseRules>>();

/** Takes a campaign's state or a view of it, and gives the same object until the settings or the pack change. */
export function rulesOf({ settings, rules: pack }: { settings: Rulings; rules: Pack }): HouseRules {
  const bySettings = known.get(pack) ?? new WeakMap<Rulings, HouseRules>();
  let rules = bySettings.get(settings);
  if (!rules) {
    rules = { ...settings, ...AUTHORS, ...pack.numbers, tables: pack.tables, triggers: pack.triggers };
    known.set(pack, bySettings.set(settings, rules));
  }
  return rules;
}

export function sameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

export function findNamed<Item extends { name: string }>(items: readonly Item[], name: string): Item | undefined {
  return items.find((item) => sameName(item.name, name));
}

/** Every step, also those inside saves. */
export function allSteps(steps: readonly Step[]): Step[] {
  return steps.flatMap((step) =>
    "save" in step ? [step, ...allSteps([...(step.save.failed ?? []), ...(step.save.succeeded ?? [])])] : [step],
  );
}
