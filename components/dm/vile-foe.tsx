"use client";

import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { mayPossess, percent } from "@/components/soul/odds";
import { Action, ActionForm } from "@/components/ui/action";
import { Checkbox } from "@/components/ui/input";
import { vileAmong } from "@/lib/campaign/foes";
import { lossRisk } from "@/lib/campaign/odds";
import type { FoeInput } from "@/lib/campaign/schema/library";
import type { MetFoe } from "@/lib/campaign/schema/records";
import { foeLabel } from "@/lib/chronicle/terms";
import { certain, joined } from "@/lib/dice/odds";
import { rulesOf } from "@/lib/rules/house/pack";
import { vileFoeLosses } from "@/lib/rules/incarnum/risk";
import { planSave } from "@/lib/rules/incarnum/saving-throw";
import { strongestOfEachType } from "@/lib/rules/incarnum/vile-foe";
import { FoePicker } from "./foe-picker";
import { usePanel } from "./panel";
import { Targets, useTargets } from "./targets";

/** Names whoever these foes could Possess, over all the saves that they would force. */
function Peril({ foes }: { foes: MetFoe[] }): ReactNode {
  const { view, settings } = useCampaign();
  const warnings = usePanel().targets.flatMap((target) => {
    const plan = planSave(target, "wis", {}, settings);
    const losses = strongestOfEachType(foes)
      .filter(({ type }) => !target.foesMet.includes(type))
      .reduce(
        (soFar, { cr }) => joined(soFar, vileFoeLosses(target, cr, plan, rulesOf(view)), (a, b) => a + b),
        certain(0),
      );
    const risk = lossRisk(view, target, losses);
    return !target.possessed && mayPossess(risk) ? [`${target.name}: ${percent(risk.possession)} Possession.`] : [];
  });
  return warnings.length > 0 && <b className="text-sm text-blood">{warnings.join(" ")}</b>;
}

export function VileFoe(): ReactNode {
  const { view } = useCampaign();
  const encounters = view.dm?.encounters ?? [];
  const { finish } = usePanel();
  const { characterIds, nobody } = useTargets();
  const [foes, setFoes] = useState<MetFoe[]>([]);
  const [reveal, setReveal] = useState(false);
  const meet = (met: FoeInput[]): Promise<boolean> => finish({ type: "vileFoe", foes: met, characterIds, reveal });
  return (
    <ActionForm
      run={() => meet(foes)}
      submit="Call for saves"
      whyNot={nobody || (foes.length === 0 && "Add a foe.")}
      button={{ size: "lg" }}
      className="grid-cols-1"
    >
      <Targets />
      <Checkbox checked={reveal} onChange={setReveal}>
        Tell the players what they face
      </Checkbox>
      {encounters.length > 0 && (
        <fieldset className="grid min-w-0 grid-cols-1 gap-1.5">
          <legend className="mb-1 text-sm text-mist">Prepared: one tap calls for the saves</legend>
          {encounters.map(({ name, foes: prepared }) => (
            <Action key={name} className="grid justify-normal gap-0 text-left" run={() => meet(prepared)}>
              {name}
              <span className="text-sm font-normal text-mist">
                {vileAmong(prepared, rulesOf(view).vileTypes).map(foeLabel).join(", ")}
              </span>
              <Peril foes={vileAmong(prepared, rulesOf(view).vileTypes)} />
            </Action>
          ))}
        </fieldset>
      )}
      <FoePicker foes={foes} onChange={setFoes} />
      <Peril foes={foes} />
    </ActionForm>
  );
}
