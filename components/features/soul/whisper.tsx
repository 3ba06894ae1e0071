"use client";

import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Action } from "@/components/ui/action";
import { Card, Hint } from "@/components/ui/card";
import { Choice, optionsOf } from "@/components/ui/toggle";
import type { OwnCharacter, PromptViewOf } from "@/lib/campaign/schema/view";
import { sidesOf } from "@/lib/rules/fifth-edition";
import { whyNoWhisper } from "@/lib/rules/incarnum/dark-whispers";
import type { HouseDie } from "@/lib/rules/pack/numbers";
import { rulesOf } from "@/lib/rules/pack/pack";
import { Odds, useRisk } from "./odds";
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
  const { whisperDice } = rulesOf(view);
  const [chosen, setDie] = useState<HouseDie>("d6");
  const die = whisperDice.includes(chosen) ? chosen : (whisperDice[0] ?? chosen);
  const command = { type: "acceptWhisper", promptId: prompt.id, die } as const;
  const risk = useRisk(command, character.id);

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
        roll={(faces) => send({ ...command, faces })}
      >
        <Choice
          label="Lose the roll, and add it to one roll on your next turn"
          options={optionsOf(whisperDice)}
          value={die}
          onChange={setDie}
        />
        {risk && (
          <Hint>
            <Odds risk={risk} />
          </Hint>
        )}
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
