import { Ear, HeartCrack, type LucideIcon, Skull, Swords, Tag } from "lucide-react";
import type { Command } from "@/lib/campaign/schema/commands";
import type { Cue } from "@/lib/campaign/schema/library";
import type { Targets } from "@/lib/campaign/targets";

export const CUE_KINDS: Record<Cue["kind"], { label: string; Icon: LucideIcon }> = {
  foes: { label: "Foes", Icon: Skull },
  assault: { label: "Assault", Icon: Swords },
  loss: { label: "Narrative loss", Icon: HeartCrack },
  whisper: { label: "Whisper", Icon: Ear },
  tag: { label: "Tag", Icon: Tag },
};

/** The one command that a cue is. A Whisper goes to the first soul alone, and a tag only to those named. */
export function commandOf(cue: Cue, aim: Targets): Command {
  if (cue.kind === "tag") {
    const { text, on, count, secret, table } = cue;
    return { type: "setTag", text, on, count, secret, ...(table ? { table } : { characterIds: aim.characterIds }) };
  }
  if (cue.kind === "foes") return { type: "vileFoe", foes: cue.foes, ...aim };
  if (cue.kind === "whisper") return { type: "offerWhisper", characterId: aim.characterIds?.[0] ?? "", text: cue.text };
  const { name, amount } = cue;
  if (cue.kind === "assault") return { type: "assault", ...aim, name, amount, damage: cue.damage, save: cue.save };
  return { type: "narrativeLoss", ...aim, amount, reason: cue.reason, private: cue.private };
}
