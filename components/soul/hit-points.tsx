"use client";

import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Action } from "@/components/ui/action";
import { Card, Hint } from "@/components/ui/card";
import { NumberInput } from "@/components/ui/input";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { whyGone } from "@/lib/campaign/standing";

export function HitPoints({ character }: { character: OwnCharacter }): ReactNode {
  const { send, warn } = useCampaign();
  const [amount, setAmount] = useState<number | null>(null);
  const { id: characterId, hp, maxHp, tempHp } = character;
  if (whyGone(character)) return null;

  const apply = (type: "damage" | "heal" | "setTempHp") => async (): Promise<void> => {
    if (amount === null || (amount === 0 && type !== "setTempHp")) warn("Type an amount first.");
    else if (await send({ type, characterId, amount })) setAmount(null);
  };
  return (
    <Card title="Hit points" aside={`${hp === null ? "On paper" : `${hp} of ${maxHp}`} · ${tempHp} temporary`}>
      {hp === null && <Hint>Enter a maximum on the sheet to track them here.</Hint>}
      <div className="flex flex-wrap items-end gap-1.5">
        <NumberInput
          label="Amount"
          className="w-20"
          min={0}
          max={9999}
          value={amount}
          onChange={setAmount}
          onEmpty={() => setAmount(null)}
        />
        {(hp !== null || tempHp > 0) && <Action run={apply("damage")}>Damage</Action>}
        {hp !== null && <Action run={apply("heal")}>Heal</Action>}
        <Action run={apply("setTempHp")}>Set temporary</Action>
      </div>
    </Card>
  );
}
