"use client";

import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Action } from "@/components/ui/action";
import { Card, Hint } from "@/components/ui/card";
import { Choice, optionsOf } from "@/components/ui/toggle";
import { lossRisk } from "@/lib/campaign/odds";
import type { OwnCharacter, PromptViewOf } from "@/lib/campaign/schema/view";
import type { Face } from "@/lib/dice/dice";
import type { HouseDie } from "@/lib/rules/house/numbers";
import { rulesOf } from "@/lib/rules/house/pack";
import { whyNoWhisper } from "@/lib/rules/incarnum/dark-whispers";
import { whisperLosses } from "@/lib/rules/incarnum/risk";
import { sidesOf } from "@/lib/rules/incarnum/soul";
import { mayPossess, Odds, possessionQuestion } from "./odds";
import { RollForm } from "./roll-form";
import { boxFor } from "./typed-faces";

export function WhisperPrompt({
  prompt,
  character,
}: {
  prompt: PromptViewOf<"whisper">;
  character: OwnCharacter;
}): ReactNode {
  const { view, send, confirm } = useCampaign();
  const [die, setDie] = useState<HouseDie>("d6");
  const risk = lossRisk(view, character, whisperLosses(die));

  async function giveIn(faces: Face[] | undefined): Promise<unknown> {
    if (mayPossess(risk) && !(await confirm(possessionQuestion([{ ...character, risk }], "Give in anyway"))))
      return false;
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
          options={optionsOf(rulesOf(view).whisperDice)}
          value={die}
          onChange={setDie}
        />
        <Hint>
          <Odds risk={risk} />
        </Hint>
      </RollForm>
      <Action variant="ghost" size="sm" run={() => send({ type: "dismissPrompt", promptId: prompt.id })}>
        Turn away
      </Action>
    </Card>
  );
}

export function WhisperBonus({ character: { id, whisperBonus } }: { character: OwnCharacter }): ReactNode {
  const { send } = useCampaign();
  if (whisperBonus === null) return null;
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
