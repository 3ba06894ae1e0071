"use client";

import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Action } from "@/components/ui/action";
import { Card, Hint } from "@/components/ui/card";
import { Choice, optionsOf, Toggle } from "@/components/ui/toggle";
import type { OwnCharacter, PromptViewOf } from "@/lib/campaign/schema/view";
import { HIT_DICE, type HitDie, sidesOf } from "@/lib/rules/fifth-edition";
import { whyNoHitDiceToIncarnum } from "@/lib/rules/incarnum/short-rest";
import { RollForm } from "./roll-form";
import { describeHitDice } from "./statuses";
import { boxFor } from "./typed-faces";

export function ShortRest({ character }: { character: OwnCharacter }): ReactNode {
  const { send } = useCampaign();
  const { id: characterId, restDone } = character;
  const dice = HIT_DICE.filter((die) => character.hitDice[die]?.left);
  const [chosen, choose] = useState<HitDie | null>(null);
  const die = dice.find((each) => each === chosen) ?? dice[0];
  const aside = (
    <>
      {describeHitDice(character)}
      <Toggle
        className="-my-1.5 ml-2 min-h-11"
        pressed={restDone}
        onPressedChange={(done) => send({ type: "finishShortRest", characterId, done })}
      >
        Done
      </Toggle>
    </>
  );
  return (
    <Card title="Short rest" aside={aside} className="gap-3.5 border-soul/50">
      {!restDone && (
        <>
          <Action
            variant="primary"
            whyNot={whyNoHitDiceToIncarnum(character)}
            run={() => send({ type: "hitDiceToIncarnum", characterId })}
          >
            Roll all Hit Dice to Incarnum
          </Action>
          {die && (
            <RollForm
              compact
              boxes={[boxFor(1, sidesOf(die))]}
              submit={`Spend a ${die}`}
              button={{ variant: "default", className: "grow" }}
              className="items-center"
              roll={(faces) => send({ type: "rollHitDie", characterId, die, faces })}
            >
              {dice.length > 1 && (
                <Choice hideLabel label="Hit Die" options={optionsOf(dice)} value={die} onChange={choose} />
              )}
            </RollForm>
          )}
        </>
      )}
    </Card>
  );
}

export function SplitPrompt({
  prompt: { total },
  character,
}: {
  prompt: PromptViewOf<"split">;
  character: OwnCharacter;
}): ReactNode {
  const { send } = useCampaign();
  const room = character.maxIncarnum - character.incarnum;
  const [share, setShare] = useState(Math.min(room, Math.ceil(total / 2)));
  const split = (incarnum: number) => (): Promise<unknown> =>
    send({ type: "splitHitDie", characterId: character.id, incarnum, hp: total - incarnum });
  return (
    <Card title={`Hit Die: ${total} to share`} className="border-soul/50">
      <div className="grid grid-cols-2 gap-2">
        <Action run={split(0)}>All to HP</Action>
        <Action run={split(total)}>All to Incarnum</Action>
      </div>
      {total > room && <Hint>{room > 0 ? `You have room for only ${room} Incarnum.` : "Your Incarnum is full."}</Hint>}
      {total > 1 && (
        <>
          <input
            type="range"
            aria-label="Share to Incarnum"
            className="h-8 w-full"
            min={0}
            max={total}
            value={share}
            onChange={(event) => setShare(event.target.valueAsNumber)}
          />
          <Action run={split(share)}>
            Split: {total - share} HP, {share} Incarnum
          </Action>
        </>
      )}
    </Card>
  );
}
