"use client";

import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { mayPossess, percent, possessionQuestion } from "@/components/soul/odds";
import { RollForm } from "@/components/soul/roll-form";
import { amountBoxes } from "@/components/soul/typed-faces";
import { Hint } from "@/components/ui/card";
import { Checkbox, Input } from "@/components/ui/input";
import { Toggle } from "@/components/ui/toggle";
import { LIMITS } from "@/lib/campaign/limits";
import { lossRisk } from "@/lib/campaign/odds";
import type { Command } from "@/lib/campaign/schema/commands";
import type { Face } from "@/lib/dice/dice";
import { readAmount } from "@/lib/dice/notation";
import { distributionOf } from "@/lib/dice/odds";
import { isRefusal } from "@/lib/refusal";
import type { AssaultSave } from "@/lib/rules/incarnum/assault";
import { assaultLosses } from "@/lib/rules/incarnum/risk";
import { planSave } from "@/lib/rules/incarnum/saving-throw";
import { AmountField, AssaultFields, BLANK_ASSAULT } from "./drain-fields";
import { usePanel } from "./panel";
import { Targets, useTargets } from "./targets";

interface Props {
  typed: string;
  save?: AssaultSave;
  command(characterIds: string[], faces: Face[] | undefined): Command;
  children: ReactNode;
}

/** Any loss that the DM imposes: who, how much, and its exact odds before it is sent. */
function DrainForm({ typed, save, command, children }: Props): ReactNode {
  const { view, settings, confirm } = useCampaign();
  const { targets, finish } = usePanel();
  const { characterIds, nobody, whom } = useTargets();
  const read = readAmount(typed);
  const amount = isRefusal(read) ? null : read;
  const unsaved = amount && distributionOf(amount);
  const risks = targets.flatMap((target) => {
    const losses = amount && save ? assaultLosses(amount, save, planSave(target, save.ability, {}, settings)) : unsaved;
    return losses && !target.possessed ? [{ name: target.name, risk: lossRisk(view, target, losses) }] : [];
  });
  const endangered = risks.filter(({ risk }) => mayPossess(risk));
  const means = new Set(
    risks
      .map(({ risk }) => risk.meanLoss.valueOf())
      .sort((a, b) => a - b)
      .map((mean) => mean.toFixed(1)),
  );

  async function drain(faces: Face[] | undefined): Promise<boolean> {
    if (endangered.length > 0 && !(await confirm(possessionQuestion(endangered, "Drain anyway")))) return false;
    return finish(command(characterIds, faces));
  }

  return (
    <RollForm
      boxes={amount ? amountBoxes(amount) : []}
      submit={`Drain ${whom}`}
      whyNot={nobody || (typed.trim() ? isRefusal(read) && read : "Give an amount.")}
      button={{ size: "lg" }}
      className="gap-3"
      roll={drain}
    >
      <Targets />
      {children}
      {risks.length > 0 && (
        <Hint>
          Expected loss {[...means].join(", ")}. {endangered.length === 0 && "Nobody can reach 0."}
          <b className="text-blood">
            {endangered.map(({ name, risk }) => `${name}: ${percent(risk.possession)} Possession.`).join(" ")}
          </b>
        </Hint>
      )}
    </RollForm>
  );
}

export function NarrativeLoss(): ReactNode {
  const [amount, setAmount] = useState("");
  const [reason, setReason] = useState("");
  const [secret, setSecret] = useState(false);
  return (
    <DrainForm
      typed={amount}
      command={(characterIds, faces) => ({
        type: "narrativeLoss",
        characterIds,
        amount,
        reason,
        private: secret,
        faces,
      })}
    >
      <AmountField amount={amount} onChange={setAmount} />
      <Input label="Reason (optional)" maxLength={LIMITS.line} value={reason} onChange={setReason} />
      <Checkbox checked={secret} onChange={setSecret}>
        Private: others see the number move, and not why
      </Checkbox>
    </DrainForm>
  );
}

export function Assault(): ReactNode {
  const presets = useCampaign().view.dm?.presets ?? [];
  const [assault, setAssault] = useState(BLANK_ASSAULT);
  return (
    <DrainForm
      typed={String(assault.amount)}
      save={assault.save}
      command={(characterIds, faces) => ({ type: "assault", characterIds, ...assault, faces })}
    >
      {presets.length > 0 && (
        <fieldset className="flex min-w-0 flex-wrap gap-1">
          <legend className="mb-1 text-sm text-mist">Prepared</legend>
          {presets.map((preset) => (
            <Toggle
              key={preset.name}
              pressed={assault.name === preset.name}
              onPressedChange={(on) => setAssault(on ? preset : BLANK_ASSAULT)}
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
