"use client";

import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Action } from "@/components/ui/action";
import { Card, Hint } from "@/components/ui/card";
import { Choice, optionsOf } from "@/components/ui/toggle";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { whyCannotAct } from "@/lib/campaign/standing";
import type { Face } from "@/lib/dice/dice";
import { describeTerm } from "@/lib/dice/term";
import type { Refusal } from "@/lib/refusal";
import { rulesOf } from "@/lib/rules/house/pack";
import { whyDrainFirst } from "@/lib/rules/incarnum/assault";
import { whyNoWhisper } from "@/lib/rules/incarnum/dark-whispers";
import { whyNoMight } from "@/lib/rules/incarnum/might-of-the-soul";
import { pushDice, whyNoPush } from "@/lib/rules/incarnum/pushing-past";
import { HIT_DICE, type HitDie, sidesOf } from "@/lib/rules/incarnum/soul";
import { tasteCost, whyNoTaste } from "@/lib/rules/incarnum/taste-of-darkness";
import { HitPoints } from "./hit-points";
import { RollForm } from "./roll-form";
import { ExhaustionNote } from "./save-options";
import { describeHitDice } from "./statuses";
import { boxFor } from "./typed-faces";

interface Props {
  character: OwnCharacter;
}

function useWhyDrainFirst({ id }: OwnCharacter, feature: string): Refusal | null {
  const saves = useCampaign().view.prompts.filter((prompt) => prompt.kind === "save");
  return whyDrainFirst(
    saves.filter(({ characterId }) => characterId === id),
    feature,
  );
}

function Might({ character }: Props): ReactNode {
  const { settings, send } = useCampaign();
  const dice = HIT_DICE.filter((die) => character.hitDice[die]);
  const [chosen, choose] = useState<HitDie | null>(null);
  const die = dice.find((each) => each === chosen) ?? dice[0];
  return (
    <Card title="Might of the Soul" aside={describeHitDice(character)}>
      <RollForm
        boxes={die ? [boxFor(1, sidesOf(die))] : []}
        submit={`Roll ${die ?? "a Hit Die"} for temporary HP`}
        button={{ variant: "default" }}
        whyNot={
          whyCannotAct(character) ?? (die ? whyNoMight(character, die, settings) : "Add Hit Dice to the sheet first.")
        }
        roll={async (faces) => die && send({ type: "mightOfTheSoul", characterId: character.id, die, faces })}
      >
        <Hint>
          You lose as much Incarnum as you gain{settings.mightSpendsDie && ", and the die is spent"}.
          {character.tempHp > 0 && (
            <b className="text-holy">
              {" "}
              It will not add to your {character.tempHp} temporary HP: you keep the higher and pay in full.
            </b>
          )}
        </Hint>
        {dice.length > 1 && (
          <Choice hideLabel label="Hit Die" options={optionsOf(dice)} value={die ?? null} onChange={choose} />
        )}
      </RollForm>
    </Card>
  );
}

export function TasteButton({ character }: Props): ReactNode {
  const { view, send } = useCampaign();
  const cost = tasteCost(character, rulesOf(view));
  const drainFirst = useWhyDrainFirst(character, "A Taste of Darkness");
  return (
    <Action
      variant="destructive"
      whyNot={whyCannotAct(character) ?? whyNoTaste(character) ?? drainFirst}
      run={() => send({ type: "tasteOfDarkness", characterId: character.id })}
    >
      Stay at 1 HP: lose {describeTerm(cost)}
      {typeof cost === "number" && `, down to ${character.incarnum - cost}`}
    </Action>
  );
}

function PushingPast({ character }: Props): ReactNode {
  const { view, send, confirm } = useCampaign();
  const [chosen, choose] = useState(0);
  const drainFirst = useWhyDrainFirst(character, "Pushing Past");
  const levels = [1, 2, 3, 4, 5].filter((level) => level > character.exhaustion);
  const toLevel = levels.includes(chosen) ? chosen : (levels[0] ?? rulesOf(view).lethalExhaustion);
  const lethal = toLevel >= rulesOf(view).lethalExhaustion;
  const dice = lethal ? [] : pushDice(character, toLevel, rulesOf(view));
  const gain = dice.map(({ count, times }) => `${count}d10${times > 1 ? ` × ${times}` : ""}`).join(" + ");

  async function push(faces: Face[] | undefined): Promise<unknown> {
    const body = `Exhaustion 5 is death, and regains nothing.${view.role === "dm" ? "" : " The DM must agree too."}`;
    if (lethal && !(await confirm({ title: `${character.name} will die`, body, action: "Push to death" })))
      return false;
    return send({ type: "pushPast", characterId: character.id, toLevel, faces });
  }

  return (
    <Card title="Pushing Past" aside={`Exhaustion ${character.exhaustion}`}>
      <RollForm
        boxes={dice.map(({ count }) => boxFor(count, 10))}
        submit={lethal ? "Push to 5, and die" : `Push to ${toLevel}: regain ${gain}`}
        button={{ variant: lethal ? "destructive" : "default" }}
        whyNot={whyCannotAct(character) ?? whyNoPush(character, toLevel) ?? drainFirst}
        roll={push}
      >
        <ExhaustionNote character={character} />
        {levels.length > 1 && (
          <Choice label="To Exhaustion" options={optionsOf(levels)} value={toLevel} onChange={choose} />
        )}
      </RollForm>
    </Card>
  );
}

function AskForWhisper({ character }: Props): ReactNode {
  const { send } = useCampaign();
  return (
    <Card title="Dark Whispers">
      <Hint>Give in to temptation, and trade Incarnum for a bonus on one roll. The DM decides what counts.</Hint>
      <Action
        variant="void"
        whyNot={whyCannotAct(character) ?? whyNoWhisper(character)}
        run={() => send({ type: "askDm", characterId: character.id, asks: "whisper" })}
      >
        Ask for a Whisper
      </Action>
    </Card>
  );
}

export function Powers({ character }: Props): ReactNode {
  const { view } = useCampaign();
  return (
    <>
      <Might character={character} />
      <Card title="A Taste of Darkness" aside={character.tasteUsed ? "Used" : "Ready"}>
        <TasteButton character={character} />
      </Card>
      <PushingPast character={character} />
      {view.role === "player" && <AskForWhisper character={character} />}
      <HitPoints character={character} />
    </>
  );
}
