"use client";

import { type ReactNode, useMemo } from "react";
import { useCampaign } from "@/components/live/campaign";
import { percent } from "@/components/soul/odds";
import { Card, Hint } from "@/components/ui/card";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { whyCannotAct } from "@/lib/campaign/standing";
import { sum } from "@/lib/dice/dice";
import { type HouseRules, rulesOf } from "@/lib/rules/house/pack";
import { forecast, strainLosses } from "@/lib/rules/incarnum/risk";
import { planStrain } from "@/lib/rules/incarnum/strain";
import { usePanel } from "./panel";

const HORIZONS = [1, 3, 5];
/** Above this, five casts almost never reach 0. */
const NEAR = 60;

/** A full caster's highest slot, which is the worst case for anyone else. */
function topLevel({ classes }: OwnCharacter): number {
  return Math.max(1, Math.min(9, Math.ceil(sum(classes.map(({ level }) => level)) / 2)));
}

function Outlook({ character, rules }: { character: OwnCharacter; rules: HouseRules }): ReactNode {
  const level = topLevel(character);
  const { meanCasts, within } = useMemo(
    () => forecast(strainLosses(planStrain(character, level, {}, rules)), character.incarnum),
    [character, level, rules],
  );
  return (
    <tr className="border-t *:py-1">
      <th scope="row" className="max-w-0 truncate pr-2 text-left">
        {character.name}
      </th>
      <td className="text-mist">{level}</td>
      <td>{meanCasts.toFixed(1)}</td>
      {HORIZONS.map((casts) => (
        <td key={casts} className={within(casts) >= 0.25 ? "font-bold text-blood" : "text-mist"}>
          {percent(within(casts))}
        </td>
      ))}
    </tr>
  );
}

export function Forecast(): ReactNode {
  const { view } = useCampaign();
  const { souls } = usePanel();
  if (souls.length === 0) return null;
  const near = souls
    .filter((soul) => !whyCannotAct(soul) && soul.incarnum <= NEAR)
    .sort((a, b) => a.incarnum - b.incarnum);
  return (
    <Card title="Near Possession" aside={near.length > 0 && "If they keep casting, with no rest"} className="gap-1.5">
      {near.length === 0 ? (
        <Hint>Nobody who can still act is at {NEAR} or below.</Hint>
      ) : (
        <table className="w-full text-right text-sm tabular-nums">
          <thead className="text-xs text-mist">
            <tr className="*:pb-1 *:pl-1.5 *:font-normal">
              <th className="w-1/3 pl-0! text-left">Soul</th>
              <th>Spell level</th>
              <th>Casts left</th>
              {HORIZONS.map((casts) => (
                <th key={casts}>{casts === 1 ? "Next cast" : `Within ${casts}`}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {near.map((character) => (
              <Outlook key={character.id} character={character} rules={rulesOf(view)} />
            ))}
          </tbody>
        </table>
      )}
    </Card>
  );
}
