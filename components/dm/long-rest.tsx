"use client";

import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { ActionForm } from "@/components/ui/action";
import { Disclosure, Hint } from "@/components/ui/card";
import { Checkbox, NumberInput } from "@/components/ui/input";
import { Toggle } from "@/components/ui/toggle";
import { LIMITS } from "@/lib/campaign/limits";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { plays, whyCannotAct } from "@/lib/campaign/standing";
import { middlingDice } from "@/lib/dice/dice";
import { rulesOf } from "@/lib/rules/house/pack";
import { longRest, REST_BENEFITS, type RestBenefit } from "@/lib/rules/incarnum/long-rest";
import { countHitDice, type Soul } from "@/lib/rules/incarnum/soul";
import { usePanel } from "./panel";

const BENEFIT_NAMES: Record<RestBenefit, string> = { incarnum: "Incarnum", hp: "Hit points", exhaustion: "Exhaustion" };

/** Runs the rule itself, so the preview cannot differ from the rest. */
function Preview({
  character,
  withheld,
  nights,
}: {
  character: OwnCharacter;
  withheld?: RestBenefit[];
  nights: number;
}): ReactNode {
  const { view, settings } = useCampaign();
  if (!plays(character, "incarnum", settings)) return "May Anchor afterwards";
  let state: Soul = character;
  for (let night = 0; night < nights; night++) state = longRest(state, rulesOf(view), middlingDice, { withheld }).state;
  const dice = countHitDice(state.hitDice, "left") - countHitDice(character.hitDice, "left");
  const changes = [
    `${character.incarnum} to ${state.incarnum}`,
    dice > 0 && `Hit Dice +${dice}`,
    state.exhaustion < character.exhaustion && `Exhaustion ${state.exhaustion}`,
  ];
  return changes.filter(Boolean).join(" · ");
}

function Notes(): ReactNode {
  const { entries, terms } = useCampaign();
  const last = entries.findLast(({ undoable, undoneBy }) => undoable && !undoneBy);
  if (last?.type === "longRest")
    return <p className="text-holy">Nothing has happened since the last {terms.longRest.toLowerCase()}. Rest again?</p>;
  return (
    last?.type === "pushPast" && <Hint>This rest removes a level that was just pushed for. The rules allow that.</Hint>
  );
}

export function LongRest(): ReactNode {
  const { view, settings } = useCampaign();
  const { party, finish } = usePanel();
  const [awake, setAwake] = useState<string[]>([]);
  const [withheld, setWithheld] = useState<Record<string, RestBenefit[]>>({});
  const [newDay, setNewDay] = useState(true);
  const [nights, setNights] = useState(1);
  const able = party.filter((character) => !whyCannotAct(character));
  const sleepers = able.filter(({ id }) => !awake.includes(id));
  const passedBy = party.filter(({ status, retired }) => status === "possessed" && !retired);

  const rest = (): Promise<boolean> =>
    finish({
      type: "longRest",
      characterIds: awake.length > 0 ? sleepers.map(({ id }) => id) : undefined,
      newDay,
      nights,
      withheld: Object.entries(withheld).map(([characterId, benefits]) => ({ characterId, benefits })),
    });
  function grant(id: string, benefit: RestBenefit, granted: boolean): void {
    const others = (withheld[id] ?? []).filter((other) => other !== benefit);
    setWithheld({ ...withheld, [id]: granted ? others : [...others, benefit] });
  }

  return (
    <ActionForm
      run={rest}
      submit="Rest"
      whyNot={sleepers.length === 0 && "Nobody is resting."}
      button={{ size: "lg" }}
      className="grid-cols-1"
    >
      <Notes />
      <ul aria-label="Who rests">
        {able.map((character) => (
          <li key={character.id} className="flex flex-wrap items-center justify-between gap-x-3 border-b">
            <Checkbox
              checked={sleepers.includes(character)}
              onChange={(on) => setAwake(on ? awake.filter((id) => id !== character.id) : [...awake, character.id])}
            >
              {character.name}
            </Checkbox>
            <span className="text-sm text-soul">
              {sleepers.includes(character) && (
                <Preview character={character} withheld={withheld[character.id]} nights={nights} />
              )}
            </span>
          </li>
        ))}
      </ul>
      {passedBy.length > 0 && (
        <Hint>Rest does not reach the Possessed: {passedBy.map(({ name }) => name).join(", ")}.</Hint>
      )}
      <Checkbox checked={newDay} onChange={setNewDay}>
        New day: the moon rises on day {view.day + nights}
      </Checkbox>
      <Disclosure summary="Several nights, or a poor one">
        <NumberInput label="Nights" min={1} max={LIMITS.nights} value={nights} onChange={setNights} />
        {sleepers
          .filter((character) => plays(character, "incarnum", settings))
          .map(({ id, name }) => (
            <fieldset key={id} className="flex min-w-0 flex-wrap gap-1">
              <legend className="mb-1 text-sm text-mist">{name} recovers</legend>
              {REST_BENEFITS.map((benefit) => (
                <Toggle
                  key={benefit}
                  pressed={!withheld[id]?.includes(benefit)}
                  onPressedChange={(on) => grant(id, benefit, on)}
                >
                  {BENEFIT_NAMES[benefit]}
                </Toggle>
              ))}
            </fieldset>
          ))}
      </Disclosure>
    </ActionForm>
  );
}
