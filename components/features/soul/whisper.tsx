"use client";

import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Action } from "@/components/ui/action";
import { Card, Hint } from "@/components/ui/card";
import { Choice, optionsOf } from "@/components/ui/toggle";
import type { OwnCharacter, PromptViewOf } from "@/lib/campaign/schema/view";
import type { Face } from "@/lib/dice/dice";
import { certain } from "@/lib/dice/odds";
import { lossRisk } from "@/lib/risk/odds";
import { sidesOf } from "@/lib/rules/fifth-edition";
import { whyNoWhisper } from "@/lib/rules/incarnum/dark-whispers";
import { whisperLosses } from "@/lib/rules/incarnum/risk";
import type { HouseDie } from "@/lib/rules/pack/numbers";
import { rulesOf } from "@/lib/rules/pack/pack";
import { Odds, useConsent } from "./odds";
import { RollForm } from "./roll-form";
import { boxFor } from "./typed-faces";

export function WhisperPrompt({
  prompt,
  character,
}: {
  prompt: PromptViewOf<"whisper">;
  character: OwnCharacter;
}): ReactNode {
  const { view, send } = useCampaign();
  const consent = useConsent();
  const { whisperDice } = rulesOf(view);
  const [chosen, setDie] = useState<HouseDie>("d6");
  const die = whisperDice.includes(chosen) ? chosen : (whisperDice[0] ?? chosen);
  const risk = lossRisk(view, character, whisperLosses(die));

  async function giveIn(faces: Face[] | undefined): Promise<unknown> {
    const stakes = typeof faces?.[0] === "number" ? lossRisk(view, character, certain(faces[0])) : risk;
    if (!(await consent(character, stakes, "Give in anyway"))) return false;
    return send({ type: "acceptWhisper", promptId: prompt.id, die, faces });
  }

  return (
    <Card title="The dark whispers" className="whisper border-void/60">
      <p className="font-serif text-xl text-void italic">
        {prompt.text || "Only a little of your soul. Who would know?"}
      </p>
      <RollForm
        boxes={[boxFor(1, sidesOf(die))]}
        submit="Give in"
        button={{ variant: "void" }}
        whyNot={whyNoWhisper(character)}
        roll={giveIn}
      >
        <Choice
          label="Lose the roll, and add it to one roll on your next turn"
          options={optionsOf(whisperDice)}
          value={die}
          onChange={setDie}
        />
        <Hint>
          <Odds risk={risk} />
        </Hint>
      </RollForm>
      <Action variant="ghost" run={() => send({ type: "dismissPrompt", promptId: prompt.id })}>
        Turn away
      </Action>
    </Card>
  );
}

export function WhisperBonus({ character: { id, whisperBonus } }: { character: OwnCharacter }): ReactNode {
  const { send } = useCampaign();
  return (
    <div className="flex items-center gap-1.5 rounded-xl border border-void/50 bg-void/10 py-1.5 pr-1.5 pl-3">
      <b className="grow text-void">Whisper +{whisperBonus}</b>
      <Action size="sm" run={() => send({ type: "spendWhisper", characterId: id, fate: "used" })}>
        Used
      </Action>
      <Action size="sm" run={() => send({ type: "spendWhisper", characterId: id, fate: "expired" })}>
        Expired
      </Action>
    </div>
  );
}
