import { Ear, HeartCrack, type LucideIcon, Skull, Swords } from "lucide-react";
import { vileAmong } from "@/lib/campaign/foes";
import type { Command } from "@/lib/campaign/schema/commands";
import type { Cue, FoeInput, Preset } from "@/lib/campaign/schema/library";
import type { Targets } from "@/lib/campaign/targets";
import { FOE_TYPES } from "@/lib/rules/fifth-edition";
import { foeLabel, quoted } from "@/lib/words/terms";

export const CUE_KINDS: Record<Cue["kind"], { label: string; Icon: LucideIcon }> = {
  foes: { label: "Foes", Icon: Skull },
  assault: { label: "Assault", Icon: Swords },
  loss: { label: "Narrative loss", Icon: HeartCrack },
  whisper: { label: "Whisper", Icon: Ear },
};

export function describeFoes(foes: FoeInput[]): string {
  return vileAmong(foes, FOE_TYPES).map(foeLabel).join(", ");
}

export function describeAssault({ amount, damage, save }: Preset): string {
  const saving = save && `DC ${save.dc} ${save.ability.toUpperCase()} for ${save.onSuccess}`;
  return [`${amount} Incarnum`, damage && `${damage} HP`, saving && `${saving}${save.againstDamage ? " of both" : ""}`]
    .filter(Boolean)
    .join(", ");
}

export function describeCue(cue: Cue): string {
  if (cue.kind === "foes") return describeFoes(cue.foes);
  if (cue.kind === "assault") return describeAssault(cue);
  if (cue.kind === "whisper") return cue.text ? quoted(cue.text) : "A wordless offer";
  return [`${cue.amount} Incarnum`, cue.reason && quoted(cue.reason), cue.private && "private"]
    .filter(Boolean)
    .join(", ");
}

/** The one command that a cue is. A Whisper goes to the first soul alone. */
export function commandOf(cue: Cue, aim: Targets): Command {
  if (cue.kind === "foes") return { type: "vileFoe", foes: cue.foes, ...aim };
  if (cue.kind === "whisper") return { type: "offerWhisper", characterId: aim.characterIds?.[0] ?? "", text: cue.text };
  const { name, amount } = cue;
  if (cue.kind === "assault") return { type: "assault", ...aim, name, amount, damage: cue.damage, save: cue.save };
  return { type: "narrativeLoss", ...aim, amount, reason: cue.reason, private: cue.private };
}
