import type { SettingKey } from "./settings";

export interface Clause {
  /** Who says so: the homebrew's author, the 5e SRD, this project where both are silent, or the table's own pack. */
  source: "author" | "srd" | "ruling" | "table";
  text: string;
  /** The setting that changes it. */
  setting?: SettingKey;
  /** The sentence for the DM to fill in, with each number's key in braces. */
  form?: string;
  /** What it said before the table changed it. */
  original?: string;
  /** The rows of a table to roll on. */
  rows?: string[];
  dice?: string;
}

export interface Section {
  id: string;
  title: string;
  clauses: Clause[];
}

export const SOURCE_NAMES: Record<Clause["source"], string> = {
  author: "Author",
  srd: "5e SRD",
  ruling: "Our ruling",
  table: "Your table",
};
