"use client";

import { type ReactNode, useState } from "react";
import { drainBoxes } from "@/components/features/log/amendment";
import { matching } from "@/components/features/soul/matching";
import { RollForm } from "@/components/features/soul/roll-form";
import { useTypedDice } from "@/components/features/soul/use-typed-dice";
import { useStakes, WarningList } from "@/components/live/warning-list";
import { usePanel } from "@/components/screens/dm/panel";
import { Hint } from "@/components/ui/card";
import { Toggle } from "@/components/ui/toggle";
import { useDraft } from "@/components/ui/use-draft";
import type { CommandOf } from "@/lib/campaign/schema/commands";
import type { Preset } from "@/lib/campaign/schema/library";
import { meanLoss } from "@/lib/risk/count";
import { AssaultFields, BLANK_ASSAULT, BLANK_LOSS, LossFields, whyNoDrain } from "./drain-fields";
import { MOST_OFFERED, usePrepared } from "./prepared";
import { SearchField } from "./search-field";
import { Targets, useTargets } from "./targets";

type Drain = CommandOf<"narrativeLoss" | "assault">;

function DrainOdds({ command }: { command: Drain }): ReactNode {
  const odds = useStakes(command).risks.filter((risk) => risk.partial || risk.endangers || meanLoss(risk) !== 0);
  const losses = odds.map(meanLoss);
  const means = new Set(losses.sort((a, b) => a - b).map((mean) => Number(mean.toFixed(1))));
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
  const prepared = usePrepared("assault");
  const { aim } = usePanel();
  const [query, setQuery] = useState("");
  // A prepared one is kept by its name until a field is changed, so that it follows an edit made in Prepare.
  const [kept, setAssault, , draft] = useDraft<Preset | string>("assault", BLANK_ASSAULT);
  const { name, amount, damage, save } =
    typeof kept === "string" ? (prepared.find((each) => each.name === kept)?.cue ?? BLANK_ASSAULT) : kept;
  const assault = { name, amount, damage, save };
  const found = matching(prepared, query).slice(0, MOST_OFFERED);
  return (
    <DrainForm drain={{ type: "assault", ...aim, ...assault }} draft={draft}>
      {prepared.length > 0 && (
        <div className="grid grid-cols-1 gap-1.5">
          <SearchField
            label="Find a creature or a prepared Assault"
            value={query}
            onChange={setQuery}
            onEnter={() => found[0] && setAssault(found[0].name)}
          />
          <div className="flex flex-wrap gap-1">
            {found.map((each) => (
              <Toggle
                key={each.name}
                pressed={kept === each.name}
                onPressedChange={(on) => setAssault(on ? each.name : BLANK_ASSAULT)}
              >
                <span className="truncate">{each.name}</span>
              </Toggle>
            ))}
            {found.length === 0 && <Hint>Nothing that you have prepared matches.</Hint>}
          </div>
        </div>
      )}
      <AssaultFields assault={assault} onChange={setAssault} />
    </DrainForm>
  );
}
