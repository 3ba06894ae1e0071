// The parts of dnd5e's documents that the module reads. They are the same in 4.4 and 5.3, unless a comment says not.

export interface Actor {
  id: string;
  name: string;
  type: string;
  concentration?: { items: Set<{ id: string }> };
  system: {
    details?: { cr?: number | null; type?: { value?: string; custom?: string } };
    members?: { actor?: Actor | null }[];
  };
}

export interface Item {
  id: string;
  name: string;
  type: string;
  /** `spellLevel` marks a scroll that holds a copy of its spell's activities. */
  flags: { dnd5e?: { spellLevel?: { value: number } } };
  system: {
    level?: number;
    school?: string;
    duration?: { units?: string };
    properties?: Set<string>;
    activities: Iterable<Activity>;
  };
}

export interface Activity {
  id: string;
  /** Such as "attack", "save", "damage", "summon" or "utility". */
  type: string;
  sort?: number;
  /** Unless overridden, it is the spell's casting time. */
  activation?: { type?: string; override?: boolean };
  item: Item;
  actor: Actor;
  requiresSpellSlot: boolean;
  /** `spellSlot` is whether this activity is meant to take a slot, whether or not this use did. */
  consumption: { spellSlot: boolean };
  damage?: { parts: { types: Set<string> }[] };
}

export interface UsageConfig {
  /** Levels above the spell's own. */
  scaling?: number | false;
  consume?: boolean | { spellSlot?: boolean };
  /** Set when an item or a feature casts the spell. */
  cause?: { activity?: string };
}

export interface RestConfig {
  type: string;
  newDay?: boolean;
  /** The members that the GM ticked. Only in 5. */
  targets?: string[];
}
