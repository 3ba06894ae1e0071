"use client";

import { type ReactNode, useState } from "react";
import { toggled } from "@/components/features/toggled";
import { useCampaign } from "@/components/live/campaign";
import { useStakes, WarningList } from "@/components/live/warning-list";
import { usePanel } from "@/components/screens/dm/panel";
import { ActionForm } from "@/components/ui/action";
import { Badge } from "@/components/ui/badge";
import { Disclosure, Hint } from "@/components/ui/card";
import { Checkbox, NumberInput } from "@/components/ui/input";
import { Choice, optionsOf, Toggle } from "@/components/ui/toggle";
import { plays, whyCannotAct } from "@/lib/campaign/characters/status";
import { LIMITS } from "@/lib/campaign/limits";
import { turnsTheDay } from "@/lib/campaign/new-day";
import type { Character } from "@/lib/campaign/schema/character";
import type { Command } from "@/lib/campaign/schema/commands";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import type { Risk } from "@/lib/risk/count";
import { countHitDice, HIT_DICE, type HitDie } from "@/lib/rules/fifth-edition";
import { REST_BENEFITS, type RestBenefit } from "@/lib/rules/incarnum/long-rest";
import { storyOf } from "@/lib/words/story";
import { counted } from "@/lib/words/terms";
import { RollAll, savesCarriedOver } from "./saves-owed";

const BENEFIT_NAMES: Record<RestBenefit, string> = { incarnum: "Incarnum", hp: "Hit points", exhaustion: "Exhaustion" };

/** Where dice or triggers have a say, a value ends in a range: "56 to 58–68". */
function describeRest({ before, ends, partial }: Risk, playsIncarnum: boolean, anchors: number): string {
  if (partial) return "Too many outcomes to count";
  function change(label: string, value: (who: Character) => number, always = false): string | false {
    const values = ends.map(([who]) => value(who));
    const [was, least, most] = [value(before), Math.min(...values), Math.max(...values)];
    if (least === was && most === was) return always && `stays at ${was}`;
    return `${label}${was} to ${least === most ? least : `${least}–${most}`}`;
  }
  return [
    change("", ({ incarnum }) => incarnum, playsIncarnum),
    change("HP ", ({ hp }) => hp ?? 0),
    change("Hit Dice ", ({ hitDice }) => countHitDice(hitDice, "left")),
    change("Exhaustion ", ({ exhaustion }) => exhaustion),
    change("Void ", (who) => who.void),
    anchors > 0 && `May Anchor ${anchors === 1 ? "afterwards" : counted(anchors, "time")}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

function Reminders(): ReactNode {
  const { view, entries, terms } = useCampaign();
  const last = storyOf(entries).findLast(({ undoable }) => undoable);
  const carried = savesCarriedOver(view);
  return (
    <>
      {last?.type === "longRest" && (
        <p className="text-holy">Nothing has happened since the last {terms.longRest.toLowerCase()}. Rest again?</p>
      )}
      {last?.type === "pushPast" && (
        <Hint>This rest removes a level that was just pushed for. The rules allow that.</Hint>
      )}
      {carried && (
        <div className="flex items-center justify-between gap-3 text-holy">
          <p>{carried}</p>
          <RollAll label="Roll first" />
        </div>
      )}
    </>
  );
}

/** The 2014 rules give back half of the Hit Dice, so it can matter which size comes first. */
function FirstHitDie({
  character: { name, hitDice },
  first,
  onChange,
}: {
  character: OwnCharacter;
  first?: HitDie;
  onChange(die: HitDie): void;
}): ReactNode {
  const { edition } = useCampaign().settings;
  const spent = HIT_DICE.filter((die) => hitDice[die] && hitDice[die].left < hitDice[die].max);
  if (edition === "2024" || spent.length < 2) return null;
  return (
    <div className="w-full pb-2">
      <Choice
        label={`Hit Dice that ${name} gets back first`}
        options={optionsOf(spent)}
        value={first ?? spent[0] ?? null}
        onChange={onChange}
      />
    </div>
  );
}

export function LongRest(): ReactNode {
  const { view, settings } = useCampaign();
  const { party, picked, finish } = usePanel();
  const [awake, setAwake] = useState(() =>
    party.filter(({ id, hp }) => hp === 0 || (!!picked?.length && !picked.includes(id))).map(({ id }) => id),
  );
  const [withheld, setWithheld] = useState<Record<string, RestBenefit[]>>({});
  const [firsts, setFirsts] = useState<Record<string, HitDie>>({});
  const [dayTurns, setDayTurns] = useState<boolean>();
  const [nights, setNights] = useState(1);
  const able = party.filter((character) => !whyCannotAct(character));
  const sleepers = able.filter(({ id }) => !awake.includes(id));
  const passedBy = party.filter(({ status, retired }) => status === "possessed" && !retired);
  const leftOut = able.filter((character) => !sleepers.includes(character)).map(({ id }) => id);
  // Leaving out only those at 0 HP is still the party's rest, which turns the day.
  const whom =
    sleepers.length === 1 && able.some(({ id, hp }) => hp !== 0 && leftOut.includes(id))
      ? { characterIds: sleepers.map(({ id }) => id) }
      : { except: leftOut.length > 0 ? leftOut : undefined };

  const command: Command = {
    type: "longRest",
    ...whom,
    newDay: dayTurns,
    nights,
    withheld: Object.entries(withheld).map(([characterId, benefits]) => ({ characterId, benefits })),
    hitDiceFirst: Object.entries(firsts).map(([characterId, die]) => ({ characterId, die })),
  };
  const { risks } = useStakes(command);
  function grant(id: string, benefit: RestBenefit, granted: boolean): void {
    setWithheld({ ...withheld, [id]: toggled(withheld[id] ?? [], benefit, !granted) });
  }

  return (
    <ActionForm
      run={() => finish(command)}
      submit="Rest"
      whyNot={sleepers.length === 0 && "Nobody is resting."}
      button={{ size: "lg" }}
      className="grid-cols-1"
    >
      <Reminders />
      <ul aria-label="Who rests">
        {able.map((character) => {
          const { id, name, away, hidden } = character;
          const sleeps = sleepers.includes(character);
          const risk = risks.find(({ before }) => before.id === id);
          const playsIncarnum = sleeps && plays(character, "incarnum", settings);
          const corrupted = plays(character, "corruption", settings) && character.integrity < character.maxIntegrity;
          const anchors = sleeps && corrupted ? nights : 0;
          return (
            <li key={id} className="flex flex-wrap items-center justify-between gap-x-3 border-b">
              <Checkbox checked={sleeps} onChange={(on) => setAwake(toggled(awake, id, !on))}>
                {name} {away && <Badge>Away</Badge>} {hidden && <Badge tone="holy">Hidden</Badge>}
              </Checkbox>
              <span className="ml-auto text-right text-sm text-soul">
                {risk && describeRest(risk, playsIncarnum, anchors)}
              </span>
              {character.hp === 0 && (
                <p className="w-full pb-2 text-sm text-holy">At 0 HP. A long rest needs at least 1 HP to begin.</p>
              )}
              {playsIncarnum && (
                <FirstHitDie
                  character={character}
                  first={firsts[id]}
                  onChange={(die) => setFirsts({ ...firsts, [id]: die })}
                />
              )}
            </li>
          );
        })}
      </ul>
      {passedBy.length > 0 && (
        <Hint>Rest does not reach the Possessed: {passedBy.map(({ name }) => name).join(", ")}.</Hint>
      )}
      <Checkbox checked={turnsTheDay(command, party)} onChange={setDayTurns}>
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
      <WarningList command={command} />
    </ActionForm>
  );
}
