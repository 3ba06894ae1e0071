import { Refusal } from "@/lib/refusal";
import type { Feature, Pack } from "./pack";

export const FEATURE_NAMES: Record<Feature, string> = {
  vileFoe: "Vile Foe",
  mightOfTheSoul: "Might of the Soul",
  darkWhispers: "Dark Whispers",
  tasteOfDarkness: "A Taste of Darkness",
  pushingPast: "Pushing Past",
};

export function isOn(feature: Feature, { off }: Pick<Pack, "off">): boolean {
  return !off.includes(feature);
}

export function whyOff(feature: Feature, rules: Pick<Pack, "off">): Refusal | null {
  return isOn(feature, rules)
    ? null
    : new Refusal("feature_off", `This table plays without ${FEATURE_NAMES[feature]}.`);
}
