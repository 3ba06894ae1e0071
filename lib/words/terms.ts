import type { Settings } from "@/lib/campaign/schema/settings";
import type { Status } from "@/lib/campaign/schema/view";
import type { AnchorOutcome, Magic } from "@/lib/rules/corruption/events";
import { FOE_TYPES, type FoeType } from "@/lib/rules/fifth-edition";
import type { Band } from "@/lib/rules/incarnum/bands";
import type { Cause } from "@/lib/rules/incarnum/events";
import type { HolyReason } from "@/lib/rules/incarnum/holy";
import { formatChallengeRating } from "@/lib/rules/incarnum/vile-foe";
import type { Numbers } from "@/lib/rules/pack/numbers";

export type Systems = Pick<Settings, "systems">;

/** Corruption comes from another game, so a campaign without Incarnum uses none of 5e's words. */
export function termsOf({ systems }: Systems): { dm: string; longRest: string } {
  return systems.includes("incarnum") ? { dm: "DM", longRest: "Long rest" } : { dm: "GM", longRest: "Overnight Rest" };
}

/** For the server's refusals and the first seat's name, which say "DM" whatever the campaign plays. */
export function inTermsOf(settings: Systems, text: string): string {
  return text.replace(/\bDM\b/g, termsOf(settings).dm);
}

/** A cast with no name is called by its level. With no `settings`, the words are those of Incarnum. */
export function spellName({ spell, level }: { spell?: string | null; level: number }, settings?: Systems): string {
  const hasCantrips = settings?.systems.includes("incarnum") ?? true;
  return spell ?? (level === 0 && hasCantrips ? "a cantrip" : `a level ${level} spell`);
}

export const CAUSES: Record<Cause, string> = {
  strain: "Strain",
  vileFoe: "Vile Foe",
  assault: "Assault",
  narrative: "Narrative loss",
  might: "Might of the Soul",
  whisper: "Dark Whispers",
  taste: "A Taste of Darkness",
  shortRest: "Short rest",
  longRest: "Long rest",
  push: "Pushing Past",
  release: "Release",
  adjustment: "DM adjustment",
  trigger: "House rule",
  maximum: "A new maximum",
};

export const BAND_NAMES: Record<Band, string> = {
  bright: "Bright",
  dimming: "Dimming",
  guttering: "Guttering",
  ember: "Ember",
  extinguished: "Extinguished",
};

export const STATUS_NAMES: Record<Status, string> = {
  active: "Active",
  possessed: "Possessed",
  dead: "Dead",
  void: "Lost to the Void",
};

export const HOLY_BECAUSE: Record<HolyReason, string> = {
  radiant: "it deals radiant damage",
  name: "its name says so",
  moon: "it is of the School of the Moon",
  ruling: "the DM has ruled so",
};

export const FATES: Record<Magic, string> = {
  arcane: "replaced by a thing from outside time and space",
  divine: "absorbed by a god",
  primal: "consumed by entropy",
};

export const FOE_NAMES = Object.fromEntries(
  FOE_TYPES.map((type) => [type, type.replace(/^./, (first) => first.toUpperCase())]),
) as Record<FoeType, string>;
export const ANCHOR_NAMES: Record<AnchorOutcome, string> = { ruleOf7: "Rule of 7", hit: "Hit", miss: "Miss" };

export const NUMBER_NAMES: Record<keyof Numbers, string> = {
  maxIncarnum: "Maximum Incarnum",
  strainFromLevel: "The lowest spell level that Strains",
  strainSave: "Strain allows a save",
  strainAbility: "The Strain save",
  strainDc: "Strain's DC",
  strainLoss: "Strain's loss",
  strainOnSuccess: "Strain's loss on a success",
  holyWords: "Holy words",
  holyRadiant: "Radiant spells are Holy",
  vileTypes: "Vile Foe types",
  vileAbility: "The Vile Foe save",
  vileDc: "A Vile Foe's DC",
  vileLoss: "A Vile Foe's loss",
  whisperDice: "Whisper dice",
  tasteCost: "A Taste of Darkness's cost",
  longRestGain: "A long rest's Incarnum",
  pushDie: "The die for Pushing Past",
  lethalExhaustion: "The Exhaustion that kills",
  maxIntegrity: "The size of the Integrity die",
  corruptsFromLevel: "The lowest spell level that corrupts",
  anchorHit: "Anchoring on a Hit",
  anchorRuleOf7: "Anchoring on a Rule of 7",
};

/** "Resolve ×3" */
export function tagLabel({ text, count = 1 }: { text: string; count?: number }): string {
  return count > 1 ? `${isolated(text)} ×${count}` : isolated(text);
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

const RIGHT_TO_LEFT = /[\u0590-\u08FF\u200F\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u;

/** These could reverse the rest of a line, even from inside a fence. */
export function withoutDirectionCodes(text: string): string {
  return text.replace(/[\u202A-\u202E\u2066-\u2069]/g, "");
}

/** Fences in right-to-left text, so that the numbers beside it keep their order. Other text is left as typed. */
export function isolated(text: string): string {
  const plain = withoutDirectionCodes(text);
  return RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
}

export function foeLabel({ name, type, cr }: { name?: string; type: FoeType; cr: number }): string {
  const facts = `${FOE_NAMES[type]}, CR ${formatChallengeRating(cr)}`;
  return name ? `${isolated(name)} (${facts})` : facts;
}

export function quoted(text: string): string {
  return `“${isolated(text)}”`;
}
