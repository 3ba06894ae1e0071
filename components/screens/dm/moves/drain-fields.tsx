"use client";

import type { ReactNode } from "react";
import { drainBoxes } from "@/components/features/log/amendment";
import { Checkbox, Input, NumberInput, Select } from "@/components/ui/input";
import { Toggle } from "@/components/ui/toggle";
import { LIMITS } from "@/lib/campaign/limits";
import type { CommandOf } from "@/lib/campaign/schema/commands";
import type { Preset } from "@/lib/campaign/schema/library";
import { ABILITIES, type Ability } from "@/lib/rules/fifth-edition";
import type { AssaultSave } from "@/lib/rules/incarnum/assault";

const USUAL_AMOUNTS = ["1", "5", "10", "1d4", "1d6", "2d6", "3d6"];
const FIRST_SAVE: AssaultSave = { ability: "wis", dc: 13, onSuccess: "half" };

export const BLANK_ASSAULT: Preset = { name: "", amount: "" };

type Loss = Pick<CommandOf<"narrativeLoss">, "amount" | "reason" | "private">;

export const BLANK_LOSS: Loss = { amount: "" };

export function whyNoDrain(drain: Pick<Preset, "amount" | "damage">): string | false {
  const boxes = String(drain.amount).trim() ? drainBoxes(drain) : "Give an amount.";
  return typeof boxes === "string" && boxes;
}

function AmountField({ amount, onChange }: { amount: string; onChange(amount: string): void }): ReactNode {
  return (
    <div className="grid gap-1.5">
      <Input
        data-first
        label="Amount"
        placeholder="Incarnum lost: 7, or 2d6+1"
        autoCapitalize="none"
        maxLength={60}
        value={amount}
        onChange={onChange}
      />
      <div className="flex gap-1">
        {USUAL_AMOUNTS.map((usual) => (
          <Toggle
            key={usual}
            tick={false}
            className="flex-1 px-0"
            pressed={amount === usual}
            onPressedChange={() => onChange(usual)}
          >
            {usual}
          </Toggle>
        ))}
      </div>
    </div>
  );
}

export function LossFields({ loss, onChange }: { loss: Loss; onChange(loss: Loss): void }): ReactNode {
  return (
    <>
      <AmountField amount={String(loss.amount)} onChange={(amount) => onChange({ ...loss, amount })} />
      <Input
        label="Reason (optional)"
        maxLength={LIMITS.line}
        value={loss.reason ?? ""}
        onChange={(reason) => onChange({ ...loss, reason })}
      />
      <Checkbox checked={loss.private ?? false} onChange={(on) => onChange({ ...loss, private: on })}>
        Private: others see the number move, and not why
      </Checkbox>
    </>
  );
}

export function AssaultFields({ assault, onChange }: { assault: Preset; onChange(assault: Preset): void }): ReactNode {
  const { save } = assault;
  const change = (some: Partial<AssaultSave>): void =>
    onChange({ ...assault, save: { ...FIRST_SAVE, ...save, ...some } });
  return (
    <>
      <AmountField amount={String(assault.amount)} onChange={(amount) => onChange({ ...assault, amount })} />
      <div className="grid grid-cols-[2fr_3fr] gap-2">
        <Input
          label="HP damage"
          placeholder="None"
          autoCapitalize="none"
          maxLength={60}
          value={String(assault.damage ?? "")}
          onChange={(damage) => onChange({ ...assault, damage: damage.trim() ? damage : undefined })}
        />
        <Input
          label="Name, for your eyes only"
          placeholder="Life Drain"
          maxLength={LIMITS.name}
          value={assault.name}
          onChange={(name) => onChange({ ...assault, name })}
        />
      </div>
      <Checkbox checked={!!save} onChange={(on) => onChange({ ...assault, save: on ? FIRST_SAVE : undefined })}>
        It allows a save
      </Checkbox>
      {save && (
        <div className="grid grid-cols-3 gap-2">
          <Select label="Ability" value={save.ability} onChange={(ability) => change({ ability: ability as Ability })}>
            {ABILITIES.map((ability) => (
              <option key={ability} value={ability}>
                {ability.toUpperCase()}
              </option>
            ))}
          </Select>
          <NumberInput label="DC" min={1} max={40} value={save.dc} onChange={(dc) => change({ dc })} />
          <Select
            label="On a save"
            value={save.onSuccess}
            onChange={(onSuccess) => change({ onSuccess: onSuccess as "half" })}
          >
            <option value="half">Half</option>
            <option value="none">Nothing</option>
          </Select>
        </div>
      )}
      {save && assault.damage !== undefined && (
        <Checkbox checked={save.againstDamage ?? false} onChange={(againstDamage) => change({ againstDamage })}>
          The save is against the damage too
        </Checkbox>
      )}
    </>
  );
}
