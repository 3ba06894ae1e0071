import type { System } from "@/lib/campaign/schema/character";
import type { PackFile } from "@/lib/campaign/schema/pack";
import type { Settings } from "@/lib/campaign/schema/settings";
import { systemsUsedBy } from "./systems";

/** What a new campaign's form should show for a pack: its rulings, and the rule sets that it changes. */
export function settingsToStart(file: PackFile): Partial<Settings> {
  const systems: System[] = systemsUsedBy(file);
  return { ...file.settings, ...(systems.length > 0 && { systems }) };
}
