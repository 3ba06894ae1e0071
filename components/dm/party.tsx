"use client";

import { Ellipsis } from "lucide-react";
import type { ReactNode } from "react";
import { CorruptionDice } from "@/components/art/die-face";
import { Flame } from "@/components/art/flame";
import { Fracture } from "@/components/art/fracture";
import { Meter } from "@/components/art/meter";
import { Reading } from "@/components/art/reading";
import { useCampaign } from "@/components/live/campaign";
import { describeHitDice, Statuses } from "@/components/soul/statuses";
import { Action } from "@/components/ui/action";
import { Button } from "@/components/ui/button";
import { Disclosure, Section } from "@/components/ui/card";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { plays, whyCannotAct } from "@/lib/campaign/standing";
import { FOE_NAMES } from "@/lib/chronicle/terms";
import { cn } from "@/lib/cn";
import { usePanel } from "./panel";

function useFacts(character: OwnCharacter): string {
  const { view, settings, online } = useCampaign();
  const seat = view.dm?.seats.find(({ characterIds }) => characterIds.includes(character.id));
  const fifth = [
    describeHitDice(character),
    `Taste ${character.tasteUsed ? "used" : "ready"}`,
    character.foesMet.length > 0 && `Met ${character.foesMet.map((type) => FOE_NAMES[type]).join(", ")}`,
    character.whisperBonus !== null && `Whisper +${character.whisperBonus}`,
  ];
  const device = !character.npc && (seat ? (online.includes(seat.id) ? "Online" : "Not online") : "No player");
  return [device, ...(plays(character, "incarnum", settings) ? fifth : [])].filter(Boolean).join(" · ");
}

/** The one thing that the DM most often wants for this character. */
function Shortcut({ character }: { character: OwnCharacter }): ReactNode {
  const { settings, send } = useCampaign();
  const { open } = usePanel();
  const { id: characterId, name } = character;
  const button = (label: string, run: () => unknown, wide = false): ReactNode => (
    <Action size="sm" className={cn("min-h-8", wide && "max-sm:hidden")} aria-label={`${label} ${name}`} run={run}>
      {label}
    </Action>
  );
  if (character.status === "possessed") return button("Release", () => open({ name: "release", characterId }));
  if (whyCannotAct(character)) return null;
  if (character.hidden) return button("Show", () => send({ type: "placeCharacter", characterId, hidden: false }));
  if (character.away) return button("Bring back", () => send({ type: "setAway", characterId, away: false }));
  return plays(character, "incarnum", settings) && button("Drain", () => open({ name: "assault" }, characterId), true);
}

function Member({ character, index }: { character: OwnCharacter; index: number }): ReactNode {
  const { settings } = useCampaign();
  const { souls, targets, toggle, open } = usePanel();
  const { id, name } = character;
  const burns = plays(character, "incarnum", settings);
  const picked = targets.includes(character);
  return (
    <li
      aria-label={name}
      className={cn(
        "panel relative isolate grid grid-cols-1 content-between gap-x-2 px-2.5 py-1.5 sm:gap-y-0.5 sm:px-3 2xl:gap-y-2 2xl:p-4",
        picked && "border-soul/45",
      )}
    >
      <Fracture status={character.status} />
      <label htmlFor={`target-${id}`} className="flex items-center gap-2">
        {souls.includes(character) && (
          <input
            id={`target-${id}`}
            type="checkbox"
            aria-label={`Target ${name}`}
            className="size-5 shrink-0"
            checked={picked}
            onChange={(event) => toggle(id, event.target.checked)}
          />
        )}
        {burns && <Flame light={character} lag={index} className="w-5 sm:w-7 2xl:w-11" />}
        <b className="min-w-0 grow font-serif text-lg leading-[1.1] max-sm:truncate sm:line-clamp-2">{name}</b>
        {plays(character, "corruption", settings) && (
          <CorruptionDice track={character} className={burns ? "text-xl" : "text-4xl"} />
        )}
        {burns && <Reading light={character} className="min-w-10 shrink-0 text-right text-3xl sm:text-4xl" />}
      </label>
      <div className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-1.5 gap-y-1 2xl:gap-y-2">
        {burns && <Meter light={character} className="col-span-2 h-1 max-sm:hidden" />}
        <div className="flex flex-wrap items-center gap-x-1 gap-y-0.5 text-xs text-mist">
          <Statuses character={character} />
          <span>{useFacts(character)}</span>
        </div>
        <div className="flex gap-1">
          <Shortcut character={character} />
          <Button
            size="sm"
            className="min-h-8"
            aria-label={`Open ${name}`}
            onClick={() => open({ name: "character", characterId: id })}
          >
            <Ellipsis aria-hidden />
          </Button>
        </div>
      </div>
    </li>
  );
}

function Members({ characters }: { characters: OwnCharacter[] }): ReactNode {
  return (
    <ul className="grid grid-cols-1 gap-1.5 sm:grid-cols-[repeat(auto-fill,minmax(min(19rem,100%),1fr))] sm:gap-2 2xl:grid-cols-3">
      {characters.map((character, index) => (
        <Member key={character.id} character={character} index={index} />
      ))}
    </ul>
  );
}

export function PartyGrid(): ReactNode {
  const { party, souls, targets, handPicked, pick } = usePanel();
  const retired = party.filter((character) => character.retired);
  const picking = souls.length > 0 && (
    <>
      <span role="status">{handPicked ? `${targets.length} picked` : "Targets: everyone present"}</span>
      <Button variant="ghost" size="sm" className="min-h-7" onClick={() => pick(handPicked ? null : [])}>
        {handPicked ? "Everyone present" : "Clear"}
      </Button>
    </>
  );
  return (
    <Section title="The party" aside={picking} className="gap-1.5">
      <Members characters={party.filter((character) => !character.retired)} />
      {retired.length > 0 && (
        <Disclosure summary={`${retired.length} retired`}>
          <Members characters={retired} />
        </Disclosure>
      )}
    </Section>
  );
}
