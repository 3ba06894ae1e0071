"use client";

import { type ReactNode, useEffect } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Term } from "@/components/live/term";
import { Action } from "@/components/ui/action";
import { Card, Hint } from "@/components/ui/card";
import { Choice, optionsOf } from "@/components/ui/toggle";
import { useBriefDraft } from "@/components/ui/use-draft";
import { whyCannotAct } from "@/lib/campaign/characters/status";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import type { Face } from "@/lib/dice/dice";
import { HIT_DICE, type HitDie, sidesOf } from "@/lib/rules/fifth-edition";
import { whyNoWhisper } from "@/lib/rules/incarnum/dark-whispers";
import { whyNoMight } from "@/lib/rules/incarnum/might-of-the-soul";
import { pushDice, whyNoPush } from "@/lib/rules/incarnum/pushing-past";
import { isOn } from "@/lib/rules/pack/features";
import { rulesOf } from "@/lib/rules/pack/pack";
import { HitPoints } from "./hit-points";
import { RollForm } from "./roll-form";
import { ExhaustionNote } from "./save-options";
import { SlotsLeft } from "./slots";
import { describeHitDice } from "./statuses";
import { TasteButton, useWhyDrainFirst } from "./taste";
import { TriggerButtons } from "./trigger-buttons";
import { boxFor } from "./typed-faces";
import { useTypedDice } from "./use-typed-dice";

interface Props {
  character: OwnCharacter;
}

function Might({ character }: Props): ReactNode {
  const { settings, send } = useCampaign();
  const dice = HIT_DICE.filter((die) => character.hitDice[die]);
  const [chosen, choose] = useBriefDraft<HitDie | null>(`might ${character.id}`, null);
  const typed = useTypedDice(`might ${character.id}`);
  const die = dice.find((each) => each === chosen) ?? dice[0];

  return (
    <Card title={<Term of="Might of the Soul" />} aside={describeHitDice(character)}>
      <RollForm
        boxes={die ? [boxFor(1, sidesOf(die))] : []}
        dice={typed}
        submit={`Roll ${die ?? "a Hit Die"} for temporary HP`}
        button={{ variant: "default" }}
        whyNot={
          whyCannotAct(character) ?? (die ? whyNoMight(character, die, settings) : "Add Hit Dice to the sheet first.")
        }
        roll={async (faces) => die && send({ type: "mightOfTheSoul", characterId: character.id, die, faces })}
      >
        <Hint>
          When you expect to be hit, as a bonus action. You lose as much Incarnum as you gain
          {settings.mightSpendsDie && ", and the die is spent"}.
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

function PushingPast({ character }: Props): ReactNode {
  const { view, send } = useCampaign();
  const { id, exhaustion } = character;
  const [chosen, choose, forget] = useBriefDraft<{ from: number; to: number } | null>(`push ${id}`, null);
  const typed = useTypedDice(`push ${id}`);
  // A choice is for the Exhaustion that it was made at.
  const isStale = !!chosen && chosen.from !== exhaustion;
  useEffect(() => {
    if (isStale) forget();
  });
  const drainFirst = useWhyDrainFirst(character, "Pushing Past");
  const rules = rulesOf(view);
  const death = rules.lethalExhaustion;
  const levels = [...Array(death + 1).keys()].filter((level) => level > character.exhaustion);
  const toLevel = levels.find((level) => !isStale && level === chosen?.to) ?? levels[0] ?? death;
  const lethal = toLevel >= death;
  const dice = lethal ? [] : pushDice(character, toLevel, rules);
  const gain = dice.map(({ count, sides, times }) => `${count}d${sides}${times > 1 ? ` × ${times}` : ""}`).join(" + ");

  async function push(faces: Face[] | undefined): Promise<unknown> {
    const body = `Exhaustion ${death} is death, and regains nothing.${view.role === "dm" ? "" : " The DM must agree too."}`;
    const ask = lethal ? { title: `${character.name} will die`, body, action: "Push to death" } : undefined;
    const reply = await send({ type: "pushPast", characterId: id, fromLevel: exhaustion, toLevel, faces }, { ask });
    if (reply) forget();
    return reply;
  }

  return (
    <Card title={<Term of="Pushing Past" />} aside={`Exhaustion ${character.exhaustion}`}>
      <RollForm
        boxes={dice.map(({ count, sides }) => boxFor(count, sides))}
        dice={typed}
        submit={lethal ? `Push to ${death}, and die` : `Push to ${toLevel}: regain ${gain}`}
        button={{ variant: lethal ? "destructive" : "default" }}
        whyNot={whyCannotAct(character) ?? whyNoPush(character, toLevel) ?? drainFirst}
        roll={push}
      >
        <Hint>When you are low on Incarnum and cannot rest: take Exhaustion to win some back.</Hint>
        <ExhaustionNote character={character} />
        {levels.length > 1 && (
          <Choice
            label="To Exhaustion"
            options={optionsOf(levels)}
            value={toLevel}
            onChange={(to) => choose({ from: exhaustion, to })}
          />
        )}
      </RollForm>
    </Card>
  );
}

function AskForWhisper({ character }: Props): ReactNode {
  const { send } = useCampaign();
  return (
    <Card title={<Term of="Dark Whispers" />}>
      <Hint>When you give in to temptation: trade Incarnum for a bonus on one roll. The DM decides what counts.</Hint>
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
      <TriggerButtons character={character} />
      {isOn("mightOfTheSoul", view.rules) && <Might character={character} />}
      {isOn("tasteOfDarkness", view.rules) && (
        <Card title={<Term of="A Taste of Darkness" />} aside={character.tasteUsed ? "Used" : "Ready"}>
          <Hint>When you would drop to 0 HP, once between long rests.</Hint>
          <TasteButton character={character} />
        </Card>
      )}
      {isOn("pushingPast", view.rules) && <PushingPast character={character} />}
      {view.role === "player" && isOn("darkWhispers", view.rules) && <AskForWhisper character={character} />}
      <HitPoints character={character} />
      <SlotsLeft character={character} />
    </>
  );
}
