import type { Fact, Sight } from "./schema/entry";

export type EventType = Fact["type"];

interface Traits {
  /** Who may know it, unless its handler says otherwise. */
  sight: Sight;
  /** It changes the character's card, so it is told even when a secret trigger caused it. */
  onCard?: true;
  /** The chronicle keeps it, and a summary leads with it. */
  turningPoint?: true;
  /** A turning point for the worse: shown in red, and kept on the board. */
  grave?: true;
  /** Hold keeps it from the table until the DM reveals it. */
  held?: true;
}

/** What each kind of event is. The turning points come first, from the gravest down. */
export const EVENT_TRAITS = {
  died: { sight: "all", onCard: true, turningPoint: true, grave: true },
  joinedTheVoid: { sight: "all", onCard: true, turningPoint: true, grave: true, held: true },
  possessed: { sight: "all", onCard: true, turningPoint: true, grave: true, held: true },
  mutation: { sight: "all", onCard: true, turningPoint: true, grave: true, held: true },
  released: { sight: "all", onCard: true, turningPoint: true },
  revived: { sight: "all", turningPoint: true },

  incarnum: { sight: "all", onCard: true },
  exhaustion: { sight: "all", onCard: true },
  marked: { sight: "all", onCard: true },
  unmarked: { sight: "all", onCard: true },
  anchored: { sight: "all" },
  arrived: { sight: "all" },
  band: { sight: "all" },
  cast: { sight: "all" },
  concentration: { sight: "all" },
  day: { sight: "all" },
  dieChanged: { sight: "all" },
  hitDiceBack: { sight: "all" },
  longRest: { sight: "all" },
  maximum: { sight: "all" },
  mutationDescribed: { sight: "all" },
  narrated: { sight: "all" },
  night: { sight: "all" },
  placed: { sight: "all" },
  readAloud: { sight: "all" },
  reason: { sight: "all" },
  rules: { sight: "all" },
  saveOwed: { sight: "all" },
  settings: { sight: "all" },
  shortRest: { sight: "all" },
  tableRolled: { sight: "all" },
  tag: { sight: "all" },
  triggered: { sight: "all" },

  hitDie: { sight: "exact" },
  hp: { sight: "exact", onCard: true },
  save: { sight: "exact" },
  tempHp: { sight: "exact", onCard: true },

  asked: { sight: "owner" },
  bears: { sight: "owner" },
  dismissed: { sight: "owner" },
  edited: { sight: "owner" },
  heldBy: { sight: "owner" },
  noSlot: { sight: "owner" },
  portrait: { sight: "owner" },
  restDone: { sight: "owner" },
  sheetHp: { sight: "owner", onCard: true },
  urged: { sight: "owner" },
  whisperBonus: { sight: "owner" },
  whisperOffered: { sight: "owner" },

  alreadyMet: { sight: "dm" },
  discord: { sight: "dm" },
  foes: { sight: "dm" },
  foesDefeated: { sight: "dm" },
  joins: { sight: "dm" },
  link: { sight: "dm" },
  prepared: { sight: "dm" },
  scene: { sight: "dm" },
  seat: { sight: "dm" },
  staged: { sight: "dm" },
  undone: { sight: "dm" },
  unveiled: { sight: "dm" },
} as const satisfies Record<EventType, Traits>;

type Trait = Exclude<keyof Traits, "sight">;

/** The event types that have a trait, so that a table keyed by them must name each one. */
export type TypeWith<Name extends Trait> = {
  [Type in EventType]: Name extends keyof (typeof EVENT_TRAITS)[Type] ? Type : never;
}[EventType];

export function hasTrait<Name extends Trait>(type: EventType, trait: Name): type is TypeWith<Name> {
  return trait in EVENT_TRAITS[type];
}

/** Gravest first. */
export const TURNING_POINTS = (Object.keys(EVENT_TRAITS) as EventType[]).filter((type) =>
  hasTrait(type, "turningPoint"),
);
