import type { PackFile } from "@/lib/campaign/schema/pack";
import type { Settings } from "@/lib/campaign/schema/settings";
import { DEFAULT_SETTINGS } from "@/lib/campaign/state";
import { chosenLabel, SETTING_CHOICES, SYSTEM_CHOICES } from "@/lib/rulebook/settings";
import { systemsUsedBy } from "./systems";

/** A new campaign's settings. What the DM has chosen stands, and the pack decides the rest. */
export function settingsToStart(file: PackFile, chosen: Partial<Settings>): Settings {
  const systems = systemsUsedBy(file);
  return { ...DEFAULT_SETTINGS, ...file.settings, ...(systems.length > 0 && { systems }), ...chosen };
}

export interface StartingNote {
  text: string;
  /** Some of the pack would do nothing. */
  isWarning?: boolean;
}

/** Where the pack has moved a choice on the form, or a choice has overruled the pack. */
export function startingNotes(file: PackFile, chosen: Partial<Settings>): StartingNote[] {
  const [settings, without] = [settingsToStart(file, chosen), settingsToStart({}, chosen)];
  const used = systemsUsedBy(file);
  const unplayed = used.filter((system) => !settings.systems.includes(system));
  const named = (systems: Settings["systems"]): string => chosenLabel(SYSTEM_CHOICES, { ...settings, systems });
  const notes: StartingNote[] = [];
  if (unplayed.length > 0) {
    const what = unplayed.length === used.length ? "This pack" : "Part of this pack";
    notes.push({
      text: `${what} is for ${named(unplayed)}, and does nothing under ${named(settings.systems)} alone. Choose Both to play it.`,
      isWarning: true,
    });
  }
  for (const choices of SETTING_CHOICES.filter(({ key }) => key === "systems" || key === "edition")) {
    const now = chosenLabel(choices, settings);
    if (now !== chosenLabel(choices, without)) notes.push({ text: `The pack has set ${choices.label} to ${now}.` });
  }
  const edition = file.settings?.edition;
  if (edition && edition !== settings.edition && settings.systems.includes("incarnum"))
    notes.push({ text: `The pack was written for the ${edition} edition.` });
  return notes;
}
