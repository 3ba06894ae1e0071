import { Sparkle } from "lucide-react";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/live/campaign";
import { knownSpell } from "@/lib/campaign/characters/spells";
import { plays } from "@/lib/campaign/characters/status";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { holyReason } from "@/lib/rules/incarnum/holy";
import { rulesOf } from "@/lib/rules/pack/pack";

export function HolyMark({ spell, caster }: { spell: string; caster: OwnCharacter }): ReactNode {
  const { view, settings } = useCampaign();
  const known = knownSpell(spell, caster, view.spells, settings);
  if (!plays(caster, "incarnum", settings) || !holyReason(known, rulesOf(view), known.answer)) return null;
  return (
    <Sparkle role="img" aria-hidden={false} aria-label="Holy" className="inline size-3.5 fill-holy text-[#a9822c]" />
  );
}
