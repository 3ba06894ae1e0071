import type { MetFoe } from "@/lib/campaign/schema/records";
import type { CharacterView } from "@/lib/campaign/schema/view";
import type { Band } from "@/lib/rules/incarnum/bands";
import type { SaveEvent } from "@/lib/rules/incarnum/events";
import type { Thrown } from "./thrown";

/** What one entry did to one character. */
export interface RollResult {
  who: CharacterView;
  /** The spell, or the cause of the change. */
  title: string;
  save: SaveEvent | null;
  d20s: Thrown[];
  /** Those of the loss or the gain. */
  dice: Thrown[];
  /** Null where Incarnum did not move, or only bands are shown. */
  incarnum: { from: number; to: number; halved: boolean } | null;
  band: Band | null;
  /** The rest, in a few words each: "Holy: no Strain", "1 mark of Corruption". */
  notes: string[];
  /** How it went, for a colour. Null where this screen cannot tell. */
  tone: "good" | "bad" | "holy" | "void" | null;
}

export interface Banner {
  kind: "banner";
  results: RollResult[];
}

/** A cast that could have Possessed its caster, shown die by die. */
export interface Ordeal {
  kind: "ordeal";
  result: RollResult;
}

export const FATE_KINDS = ["possessed", "released", "mutation", "joinedTheVoid", "died"] as const;

export interface Fate {
  kind: (typeof FATE_KINDS)[number];
  who: CharacterView[];
  /** In place of the usual words beneath it. */
  line: string | null;
}

export interface Foes {
  kind: "foes";
  foes: MetFoe[];
}

export interface Words {
  kind: "words";
  heading: string | null;
  /** Whose poem or scar it is. */
  who: CharacterView | null;
  lines: string[];
}

export interface Dawn {
  kind: "dawn";
  day: number;
}

/** One thing that the board stages. All but a banner take the whole screen. */
export type Moment = Banner | Ordeal | Fate | Foes | Words | Dawn;

/** The short form of a moment: an ordeal becomes an ordinary banner. */
export function briefly(moment: Moment): Moment {
  return moment.kind === "ordeal" ? { kind: "banner", results: [moment.result] } : moment;
}
