import type { SettingKey } from "./settings";

export interface Clause {
  /** Who says so: the homebrew's author, the 5e SRD, or this project where both are silent. */
  source: "author" | "srd" | "ruling";
  text: string;
  /** The setting that changes it. */
  setting?: SettingKey;
}

export interface Section {
  id: string;
  title: string;
  clauses: Clause[];
}

export const SOURCE_NAMES: Record<Clause["source"], string> = { author: "Author", srd: "5e SRD", ruling: "Our ruling" };
