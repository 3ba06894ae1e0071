"use client";

import { type ReactNode, useEffect, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { MOST_SPELLS_LEFT, spellsLeft } from "@/lib/forecast/spells-left";
import { inWords } from "@/lib/forecast/wording";
import { withoutSecrets } from "@/lib/rules/pack/secrets";

function sentenceOf(count: number): string {
  if (count >= MOST_SPELLS_LEFT) return `At least ${count} more spells of this level before you are at risk.`;
  return `About ${inWords(count)} more ${count === 1 ? "spell" : "spells"} of this level before you are at risk.`;
}

/** Says nothing once the next spell is itself a risk, which the odds beside it show. */
export function SpellsLeft({ character, level }: { character: OwnCharacter; level: number }): ReactNode {
  const { view, settings } = useCampaign();
  const [count, setCount] = useState<number | null>(null);
  useEffect(() => {
    // After the form has been drawn, so that Roll never waits for it.
    const timer = setTimeout(
      () => setCount(spellsLeft({ character, settings, tags: view.tags, rules: withoutSecrets(view.rules) }, level)),
      50,
    );
    return () => clearTimeout(timer);
  }, [character, settings, view.rules, view.tags, level]);
  return count ? <p className="text-sm text-mist">{sentenceOf(count)}</p> : null;
}
