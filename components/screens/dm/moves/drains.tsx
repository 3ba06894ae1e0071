"use client";

import { dequal } from "dequal";
import type { ReactNode } from "react";
import { drainBoxes } from "@/components/features/log/amendment";
import { RollForm } from "@/components/features/soul/roll-form";
import { useTypedDice } from "@/components/features/soul/use-typed-dice";
import { useCampaign } from "@/components/live/campaign";
import { useStakes, WarningList } from "@/components/live/warning-list";
import { usePanel } from "@/components/screens/dm/panel";
import { Hint } from "@/components/ui/card";
import { Toggle } from "@/components/ui/toggle";
import { useDraft } from "@/components/ui/use-draft";
import type { CommandOf } from "@/lib/campaign/schema/commands";
import type { Preset } from "@/lib/campaign/schema/library";
import { meanLoss } from "@/lib/risk/count";
import { AssaultFields, BLANK_ASSAULT, BLANK_LOSS, LossFields, whyNoDrain } from "./drain-fields";
import { Targets, useTargets } from "./targets";

type Drain = CommandOf<"narrativeLoss" | "assault">;

function DrainOdds({ command }: { command: Drain }): ReactNode {
  const odds = useStakes(command).risks.filter((risk) => risk.partial || risk.endangers || meanLoss(risk) !== 0);
  const losses = odds.map(meanLoss);
  const means = new Set(losses.sort((a, b) => a - b).map((mean) => mean.toFixed(1)));
  const safe = odds.every(({ partial, possession }) => !partial && possession.equals(0));
  return (
    <div>
      {odds.length > 0 && (
        <Hint>
          Expected loss {[...means].join(", ")}. {safe && "Nobody can reach 0."}
        </Hint>
      )}
      <WarningList command={command} />
    </div>
  );
}

/** Any loss that the DM imposes: who, how much, and its exact odds before it is sent. */
function DrainForm({ drain, draft, children }: { drain: Drain; draft: string; children: ReactNode }): ReactNode {
  const { finish } = usePanel();
  const { nobody, whom } = useTargets();
  const typed = useTypedDice(draft);
  const boxes = drainBoxes(drain);
  const whyNot = nobody || whyNoDrain(drain);
  return (
    <RollForm
      boxes={typeof boxes === "string" ? [] : boxes}
      dice={typed}
      submit={`Drain ${whom}`}
      whyNot={whyNot}
      button={{ size: "lg" }}
      className="gap-3"
      roll={(faces) => finish({ ...drain, faces }, { draft })}
      note={(faces) => !whyNot && <DrainOdds command={{ ...drain, faces }} />}
    >
      <Targets />
      {children}
    </RollForm>
  );
}

export function NarrativeLoss(): ReactNode {
  const { aim } = usePanel();
  const [loss, setLoss, , draft] = useDraft("narrative loss", BLANK_LOSS);
  return (
    <DrainForm drain={{ type: "narrativeLoss", ...aim, ...loss }} draft={draft}>
      <LossFields loss={loss} onChange={setLoss} />
    </DrainForm>
  );
}

export function Assault(): ReactNode {
  const presets = useCampaign().view.dm?.presets ?? [];
  const { aim } = usePanel();
  // A prepared one is kept by its name until a field is changed, so that it follows an edit made in Prepare.
  const [kept, setAssault, , draft] = useDraft<Preset | string>("assault", BLANK_ASSAULT);
  const assault = typeof kept === "string" ? (presets.find(({ name }) => name === kept) ?? BLANK_ASSAULT) : kept;
  return (
    <DrainForm drain={{ type: "assault", ...aim, ...assault }} draft={draft}>
      {presets.length > 0 && (
        <fieldset className="flex min-w-0 flex-wrap gap-1">
          <legend className="mb-1 text-sm text-mist">Prepared</legend>
          {presets.map((preset) => (
            <Toggle
              key={preset.name}
              pressed={dequal(assault, preset)}
              onPressedChange={(on) => setAssault(on ? preset.name : BLANK_ASSAULT)}
            >
              <span className="truncate">{preset.name}</span>
            </Toggle>
          ))}
        </fieldset>
      )}
      <AssaultFields assault={assault} onChange={setAssault} />
    </DrainForm>
  );
}
