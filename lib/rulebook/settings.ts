import type { Settings } from "@/lib/campaign/schema/settings";

export type SettingKey = Exclude<keyof Settings, "fumbleNote">;

export interface SettingChoices<Key extends SettingKey = SettingKey> {
  key: Key;
  label: string;
  /** The first is the default. */
  options: { value: Settings[Key]; label: string }[];
  incarnumOnly: boolean;
}

function setting<Key extends SettingKey>(
  key: Key,
  label: string,
  ...options: [Settings[Key], string][]
): SettingChoices<Key> {
  return { key, label, options: options.map(([value, label]) => ({ value, label })), incarnumOnly: key !== "systems" };
}

export const SYSTEM_CHOICES = setting(
  "systems",
  "Rules",
  [["incarnum"], "Incarnum"],
  [["corruption"], "Corruption"],
  [["incarnum", "corruption"], "Both"],
);

const EDITION_CHOICES = setting("edition", "Edition", ["2014", "2014"], ["2024", "2024"]);

export const SETTING_CHOICES: SettingChoices[] = [
  SYSTEM_CHOICES,
  EDITION_CHOICES,
  setting("longRest", "A long rest restores the highest", ["score", "Score"], ["modifier", "Modifier"]),
  setting("shortRestAddsCon", "A short rest's Hit Die adds CON", [true, "Yes"], [false, "No"]),
  setting("mightSpendsDie", "Might of the Soul spends the Hit Die", [false, "No"], [true, "Yes"]),
  setting("pushDice", "Pushing Past to level N rolls", ["sum", "N dice"], ["multiply", "One die × N"]),
  setting("concentration", "Concentration", [false, "On paper"], [true, "Tracked"]),
  setting("slots", "Spell slots", [false, "On paper"], [true, "Counted"]),
  setting("typedDice", "Dice", [true, "App or table"], [false, "App only"]),
  setting("bandsOnly", "Others' Incarnum shows as", [false, "Numbers"], [true, "Bands"]),
];

export function settingsFor({ systems }: Pick<Settings, "systems">): SettingChoices[] {
  return SETTING_CHOICES.filter(({ incarnumOnly }) => !incarnumOnly || systems.includes("incarnum"));
}

/** A value as a string that is the same however a list of systems is ordered. */
export function choiceId(value: Settings[SettingKey]): string {
  return [...new Set([value].flat())].sort().join();
}

export function chosenLabel({ key, options }: SettingChoices, settings: Settings): string {
  return options.find(({ value }) => choiceId(value) === choiceId(settings[key]))?.label ?? "";
}
