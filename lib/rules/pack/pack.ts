import type { Ability } from "@/lib/rules/fifth-edition";
import type { Formula } from "./formula";
import { AUTHORS, type Numbers } from "./numbers";
import type { Rulings } from "./rulings";
import { sameName } from "./same-name";
import type { Moment, Tag } from "./tag";

export const PACK_FORMAT = "incarnum-rules";
export const PACK_FORMAT_VERSION = 2;

export const PACK_LIMITS = {
  triggers: 50,
  /** In one trigger, counting those inside its saves. */
  steps: 30,
  /** Saves inside saves. */
  depth: 3,
  tags: 50,
  clauses: 30,
  tables: 30,
  /** Rows may be rolled on one die, and the largest has 100 sides. */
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

export interface SaveStep<Amount = Formula> {
  ability: Ability;
  dc: Formula;
  failed?: Step<Amount>[];
  succeeded?: Step<Amount>[];
}

export const WHOMS = ["self", "ally", "others", "party"] as const;
export type Whom = (typeof WHOMS)[number];

/** The steps that are only a formula. */
export const AMOUNT_STEPS = ["lose", "gain", "exhaustion", "mark", "unmark", "damage", "heal", "release"] as const;
export type AmountKind = (typeof AMOUNT_STEPS)[number];

export const STEP_KINDS = [...AMOUNT_STEPS, "tag", "untag", "table", "save"] as const;
export type StepKind = (typeof STEP_KINDS)[number];

/** `Amount` is a formula in a pack, and what was rolled once a step is on its way to others. */
export type Step<Amount = Formula> = { whom?: Whom } & (
  | { [Kind in AmountKind]: Record<Kind, Amount> }[AmountKind]
  | { tag: string; count?: Amount; once?: boolean }
  | { untag: string; count?: Amount }
  | { table: string }
  | { save: SaveStep<Amount> }
);

export interface Trigger {
  name: string;
  when: When;
  below?: number;
  for?: "everyone" | "bearers";
  secret?: boolean;
  mayPossess?: boolean;
  uses?: number;
  if?: Formula;
  while?: "possessed";
  do: Step[];
}

export interface RollTable {
  name: string;
  rows: string[];
  /** With a row for each result. Left out, it is one die with a side for each row. */
  dice?: string;
  until?: Moment | "told";
  /** Only the DM sees it, whatever uses it. A campaign stores this for every table. */
  secret?: boolean;
}

export const CHANGEABLE = ["strainDc", "strainLoss", "vileDc", "vileLoss", "assaultLoss", "longRestGain"] as const;
export type Changeable = (typeof CHANGEABLE)[number];

/** What a pack says of a tag. */
export interface TagRule {
  name: string;
  changes?: Partial<Record<Changeable, Formula>>;
  until?: Moment;
  /** Where the panel offers it. Left out, both. */
  on?: "table" | "character";
  /** A caster may choose it for one cast. */
  chosen?: boolean;
  /** Only the DM knows its name. A campaign stores this where it is true. */
  secret?: boolean;
}

/** The author's features that a table may switch off. */
export const FEATURES = ["vileFoe", "mightOfTheSoul", "darkWhispers", "tasteOfDarkness", "pushingPast"] as const;
export type Feature = (typeof FEATURES)[number];

/** A rule that the app does not play. */
export interface ProseClause {
  title: string;
  text: string;
}

/** A table's house rules as a campaign keeps them. A number left out is the author's. */
export interface Pack {
  name: string;
  by: string;
  about: string;
  clauses: ProseClause[];
  off: Feature[];
  numbers: Partial<Numbers>;
  tags: TagRule[];
  tables: RollTable[];
  triggers: Trigger[];
}

export const NO_PACK: Pack = {
  name: "",
  by: "",
  about: "",
  clauses: [],
  off: [],
  numbers: {},
  tags: [],
  tables: [],
  triggers: [],
};

/** All that a rule needs to know of the table that it is played at. */
export interface HouseRules extends Rulings, Numbers, Pick<Pack, "off" | "tags" | "tables" | "triggers"> {
  tableTags: readonly Tag[];
}

/** A campaign's state keeps the table's tags in `table`, and a view at its top. */
export interface Ruled {
  settings: Rulings;
  rules: Pack;
  table?: { tags: readonly Tag[] };
  tags?: readonly Tag[];
}

const NO_TAGS: readonly Tag[] = [];
const known = new WeakMap<Pack, WeakMap<Rulings, HouseRules>>();

/** Takes a campaign's state or a view of it, and gives the same object until the settings, pack or tags change. */
export function rulesOf({ settings, rules: pack, table, tags: shown }: Ruled): HouseRules {
  const bySettings = known.get(pack) ?? new WeakMap<Rulings, HouseRules>();
  const given = table?.tags ?? shown;
  const tableTags = given?.length ? given : NO_TAGS;
  let rules = bySettings.get(settings);
  if (rules?.tableTags !== tableTags) {
    const { off, tags, tables, triggers } = pack;
    rules = { ...settings, ...AUTHORS, ...pack.numbers, off, tags, tables, triggers, tableTags };
    known.set(pack, bySettings.set(settings, rules));
  }
  return rules;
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

/** A step's keys may come in any order, since Postgres sorts them. */
export function kindOf(step: Step<unknown>): StepKind {
  return STEP_KINDS.find((kind) => kind in step) ?? "save";
}

/** The amount of a step that has one, with the field that holds it. */
export function amountIn<Amount>(step: Step<Amount>): [field: AmountKind | "count", amount: Amount] | null {
  const field = "count" in step ? "count" : AMOUNT_STEPS.find((kind) => kind in step);
  const amount = field && (step as Record<string, Amount>)[field];
  return field && amount !== undefined ? [field, amount] : null;
}

/** The steps with each one changed or dropped, also those inside saves. */
export function mapSteps(steps: readonly Step[], change: (step: Step) => Step | []): Step[] {
  return steps.flatMap((step) => {
    if (!("save" in step)) return change(step);
    const { failed, succeeded } = step.save;
    const branches = {
      ...(failed && { failed: mapSteps(failed, change) }),
      ...(succeeded && { succeeded: mapSteps(succeeded, change) }),
    };
    return change({ ...step, save: { ...step.save, ...branches } });
  });
}
