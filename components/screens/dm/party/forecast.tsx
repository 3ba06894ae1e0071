"use client";

import { type ReactNode, useDeferredValue, useMemo } from "react";
import { useCampaign } from "@/components/live/campaign";
import { usePanel } from "@/components/screens/dm/panel";
import { Card, Hint } from "@/components/ui/card";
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

const HORIZONS = [1, 3, 5];
/** A soul is near when this many failed Strain saves would empty it, on average. */
const NEAR = 6;

function highestSlot(character: OwnCharacter, { edition }: Settings): number {
  return Math.max(1, ...slotsOf(character, edition).map(({ level }) => level));
}

function isNear(soul: OwnCharacter, view: View): boolean {
  const loss = termFor(rulesOf(view).strainLoss, soul, rulesOf(view), { level: highestSlot(soul, view.settings) });
  return !whyCannotAct(soul) && mean(termDistribution(loss)).mul(NEAR).gte(soul.incarnum);
}

function Outlook({ character: latest }: { character: OwnCharacter }): ReactNode {
  const { settings, view } = useCampaign();
  const character = useDeferredValue(latest);
  const level = highestSlot(character, settings);
  const chances = useMemo(
    () => possessionBySpell({ character, settings, rules: view.rules }, level),
    [character, settings, view.rules, level],
  );
  const likelyBy = (chances?.findIndex((chance) => chance >= 0.5) ?? -1) + 1;
  return (
    <tr className="border-t *:py-1">
      <th scope="row" className="max-w-0 truncate pr-2 text-left">
        {character.name}
      </th>
      <td className="text-mist">{level}</td>
      {chances ? (
        <>
          <td>{likelyBy || `${MOST_SPELLS_LEFT}+`}</td>
          {HORIZONS.map((casts) => (
            <td key={casts} className={(chances[casts - 1] ?? 0) >= 0.25 ? "font-bold text-blood" : "text-mist"}>
              {percent(chances[casts - 1] ?? 0)}
            </td>
          ))}
        </>
      ) : (
        <td colSpan={1 + HORIZONS.length} className="text-mist">
          Too many outcomes to count here
        </td>
      )}
    </tr>
  );
}

/** The next few casts. The days ahead are under Prepare. */
export function Forecast(): ReactNode {
  const { view } = useCampaign();
  const { souls } = usePanel();
  if (souls.length === 0) return null;
  const near = souls.filter((soul) => isNear(soul, view)).sort((a, b) => a.incarnum - b.incarnum);
  return (
    <Card title="Near Possession" aside={near.length > 0 && "If they keep casting, with no rest"} className="gap-1.5">
      {near.length === 0 ? (
        <Hint>Nobody is within a few casts of it. For the days ahead, see Forecast under Prepare.</Hint>
      ) : (
        <table className="w-full text-right text-sm tabular-nums">
          <thead className="text-xs text-mist">
            <tr className="*:pb-1 *:pl-1.5 *:font-normal">
              <th className="w-1/3 pl-0! text-left">Soul</th>
              <th>Spell level</th>
              <th>Likely by cast</th>
              {HORIZONS.map((casts) => (
                <th key={casts}>{casts === 1 ? "Next cast" : `Within ${casts}`}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {near.map((character) => (
              <Outlook key={character.id} character={character} />
            ))}
          </tbody>
        </table>
      )}
    </Card>
  );
}
