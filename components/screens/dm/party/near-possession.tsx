"use client";

import { type ReactNode, useDeferredValue, useMemo } from "react";
import { useCampaign } from "@/components/live/campaign";
import { usePanel } from "@/components/screens/dm/panel";
import { Card } from "@/components/ui/card";
import { slotsOf } from "@/lib/campaign/characters/slots";
import { whyCannotAct } from "@/lib/campaign/characters/status";
import type { Settings } from "@/lib/campaign/schema/settings";
import type { OwnCharacter, View } from "@/lib/campaign/schema/view";
import { mean } from "@/lib/dice/odds";
import { termDistribution } from "@/lib/dice/term";
import { MOST_SPELLS_LEFT, possessionBySpell } from "@/lib/forecast/spells-left";
import { termFor } from "@/lib/rules/pack/evaluate";
import { rulesOf } from "@/lib/rules/pack/pack";
import { percent } from "@/lib/words/percent";
import { counted } from "@/lib/words/terms";

/** A soul is near when this many failed Strain saves would empty it, on average. */
const NEAR = 6;

function highestSlot(character: OwnCharacter, { edition }: Settings): number {
  return Math.max(1, ...slotsOf(character, edition).map(({ level }) => level));
}

function isNear(soul: OwnCharacter, view: View): boolean {
  const loss = termFor(rulesOf(view).strainLoss, soul, rulesOf(view), { level: highestSlot(soul, view.settings) });
  return !whyCannotAct(soul) && mean(termDistribution(loss)).mul(NEAR).gte(soul.incarnum);
}

function describeOutlook(chances: number[], level: number): string {
  const [next = 0] = chances;
  const spells = (count: number): string => `${counted(count, "more spell")} of level ${level}`;
  if (next >= 0.5) return `will probably be Possessed by ${spells(1)}: ${percent(next)}.`;
  const likelyBy = chances.findIndex((chance) => chance >= 0.5) + 1;
  const fate = likelyBy
    ? `will probably be Possessed within ${spells(likelyBy)}`
    : `will probably last ${spells(MOST_SPELLS_LEFT)}`;
  return `${fate}. The next one ${next > 0 ? `risks ${percent(next)}` : "is safe"}.`;
}

function Outlook({ character: latest }: { character: OwnCharacter }): ReactNode {
  const { settings, view } = useCampaign();
  const character = useDeferredValue(latest);
  const level = highestSlot(character, settings);
  const chances = useMemo(
    () => possessionBySpell({ character, settings, rules: view.rules, tags: view.tags }, level),
    [character, settings, view.rules, view.tags, level],
  );
  return (
    <li className={(chances?.[0] ?? 0) >= 0.25 ? "text-blood" : "text-mist"}>
      <b className="text-moon">{character.name}</b>{" "}
      {chances ? describeOutlook(chances, level) : "is near, but has too many outcomes to count here."}
    </li>
  );
}

/** The next few casts. The days ahead are under Prepare. */
export function NearPossession(): ReactNode {
  const { view } = useCampaign();
  const { souls } = usePanel();
  const near = souls.filter((soul) => isNear(soul, view)).sort((a, b) => a.incarnum - b.incarnum);
  if (near.length === 0) return null;
  return (
    <Card title="Near Possession" aside="If they keep casting, with no rest" className="gap-1.5">
      <ul className="grid grid-cols-1 gap-1 text-sm">
        {near.map((character) => (
          <Outlook key={character.id} character={character} />
        ))}
      </ul>
    </Card>
  );
}
