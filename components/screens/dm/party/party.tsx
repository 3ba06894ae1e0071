"use client";

import { Check, Dices, Ellipsis, HeartCrack, type LucideIcon, Swords } from "lucide-react";
import type { ReactNode } from "react";
import { CorruptionDice } from "@/components/art/die-face";
import { Fracture } from "@/components/art/fracture";
import { Meter } from "@/components/art/meter";
import { Portrait } from "@/components/art/portrait";
import { Reading } from "@/components/art/reading";
import { OwnStatuses } from "@/components/features/soul/own-statuses";
import { describeHitDice } from "@/components/features/soul/statuses";
import { useCampaign } from "@/components/live/campaign";
import { togglesOn } from "@/components/live/differences";
import { CueTarget } from "@/components/screens/dm/moves/scene";
import { usePanel } from "@/components/screens/dm/panel";
import { Action } from "@/components/ui/action";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Disclosure, Section } from "@/components/ui/card";
import { plays, whyCannotAct } from "@/lib/campaign/characters/status";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { cn } from "@/lib/cn";
import { FOE_NAMES } from "@/lib/words/terms";

/** Up to this many, unticking the others is about as quick as clearing them all. */
const FEW_SOULS = 4;
const ON_CARD = "min-h-8 pointer-coarse:min-h-9";

function useFacts(character: OwnCharacter): string {
  const { view, settings } = useCampaign();
  const { presenceOf } = usePanel();
  const seat = view.dm?.seats.find(({ characterIds }) => characterIds.includes(character.id));
  const hitDice = describeHitDice(character);
  const incarnumFacts = [
    hitDice && `HD ${hitDice}`,
    character.tasteUsed && "Taste used",
    character.foesMet.length > 0 && `Met ${character.foesMet.map((type) => FOE_NAMES[type]).join(", ")}`,
    character.whisperBonus !== null && `Whisper +${character.whisperBonus}`,
  ];
  const device = !character.npc && (seat ? presenceOf(seat.id) : "No player");
  return [device, ...(plays(character, "incarnum", settings) ? incarnumFacts : [])].filter(Boolean).join(" · ");
}

/** What the DM must know at a glance in a fight or a rest. */
function InTheFight({ character }: { character: OwnCharacter }): ReactNode {
  const { shortRest, prompts } = useCampaign().view;
  const toggles = togglesOn(character);
  return (
    <>
      {character.owesSave && (
        <Badge tone="holy">
          <Dices aria-hidden className="size-[1em]" /> Owes a roll
        </Badge>
      )}
      {toggles.length > 0 && <Badge tone="soul">Saves: {toggles.join(" ")}</Badge>}
      {shortRest && character.restDone && (
        <Badge tone="soul">
          <Check aria-hidden className="size-[1em]" /> Done
        </Badge>
      )}
      {prompts.some(({ kind, characterId }) => kind === "urge" && characterId === character.id) && (
        <Badge tone="void">Urged</Badge>
      )}
    </>
  );
}

const mayBeUrged = ({ status, retired }: OwnCharacter): boolean => status === "possessed" && !retired;

/** What the DM most often wants for this character. */
function Shortcuts({ character }: { character: OwnCharacter }): ReactNode {
  const { settings, send } = useCampaign();
  const { open } = usePanel();
  const { id: characterId, name } = character;
  const button = (label: string, run: () => unknown, Icon?: LucideIcon): ReactNode => (
    <Action size="sm" className={ON_CARD} aria-label={`${label} ${name}`} title={`${label} ${name}`} run={run}>
      {Icon ? <Icon aria-hidden /> : label}
    </Action>
  );
  if (mayBeUrged(character)) {
    return (
      <>
        {button("Urge", () => open({ name: "urge", characterId }))}
        {button("Release", () => open({ name: "release", characterId }))}
      </>
    );
  }
  if (whyCannotAct(character)) return null;
  if (character.hidden) return button("Show", () => send({ type: "placeCharacter", characterId, hidden: false }));
  if (character.away) return button("Bring back", () => send({ type: "setAway", characterId, away: false }));
  if (!plays(character, "incarnum", settings)) return null;
  return (
    <>
      {button("Narrative loss on", () => open({ name: "loss" }, characterId), HeartCrack)}
      {button("Assault", () => open({ name: "assault" }, characterId), Swords)}
    </>
  );
}

function Member({ character }: { character: OwnCharacter }): ReactNode {
  const { settings } = useCampaign();
  const { souls, targets, toggle, open } = usePanel();
  const { id, name } = character;
  const playsIncarnum = plays(character, "incarnum", settings);
  const facts = useFacts(character);
  const picked = targets.includes(character);
  return (
    <li
      aria-label={name}
      className={cn(
        "panel relative isolate grid grid-cols-1 grid-rows-[auto_1fr] gap-x-2 px-2.5 py-1.5 sm:gap-y-0.5 sm:px-3 2xl:gap-y-2 2xl:p-4",
        picked && "border-soul/45",
      )}
    >
      <Fracture status={character.status} />
      <label htmlFor={`target-${id}`} className="flex items-center gap-2 large-text:flex-wrap">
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
        <Portrait character={character} className="w-6 shrink-0 sm:w-8 2xl:w-12" />
        <span className="min-w-0 grow large-text:basis-3/5">
          <b className="block truncate font-serif text-lg leading-[1.15]">{name}</b>
          <span className="line-clamp-2 text-xs leading-tight text-mist">{facts}</span>
        </span>
        {plays(character, "corruption", settings) && (
          <CorruptionDice
            track={character}
            captions="text-[0.65rem]"
            className={playsIncarnum ? "text-xl" : "text-4xl"}
          />
        )}
        {playsIncarnum && <Reading light={character} className="min-w-10 shrink-0 text-right text-3xl sm:text-4xl" />}
      </label>
      <div className="grid grid-cols-[minmax(0,1fr)_auto] content-between items-center gap-x-1.5 gap-y-1 2xl:gap-y-2">
        {playsIncarnum && <Meter light={character} className="col-span-2 h-1 max-sm:hidden" />}
        <div className="flex flex-wrap items-center gap-x-1 gap-y-0.5 text-xs text-mist">
          <OwnStatuses character={character} />
          {playsIncarnum && <InTheFight character={character} />}
        </div>
        <div className="flex gap-1">
          <Shortcuts character={character} />
          <Button
            size="sm"
            className={ON_CARD}
            aria-label={`Open ${name}`}
            title={`Cast or do anything else for ${name}`}
            onClick={() => open({ name: "character", characterId: id })}
          >
            <Ellipsis aria-hidden />
          </Button>
        </div>
        {mayBeUrged(character) && (
          <p className="col-span-2 text-xs leading-tight text-mist">
            Urge tells their player, in secret, what to do. Release ends the Possession.
          </p>
        )}
      </div>
      <CueTarget character={character} />
    </li>
  );
}

function Members({ characters }: { characters: OwnCharacter[] }): ReactNode {
  return (
    <ul className="grid grid-cols-1 gap-1.5 sm:grid-cols-[repeat(auto-fill,minmax(min(19rem,100%),1fr))] sm:gap-2 2xl:grid-cols-3">
      {characters.map((character) => (
        <Member key={character.id} character={character} />
      ))}
    </ul>
  );
}

export function PartyGrid(): ReactNode {
  const { party, souls, targets, picked, pick } = usePanel();
  const retired = party.filter((character) => character.retired);
  const picking = souls.length > 0 && (
    <>
      <span role="status" className="flex min-h-7 items-center">
        {picked ? `${targets.length} picked` : "Targets: everyone present"}
      </span>
      {(picked || souls.length > FEW_SOULS) && (
        <Button variant="ghost" size="sm" className="min-h-7" onClick={() => pick(picked ? null : [])}>
          {picked ? "Everyone present" : "Clear"}
        </Button>
      )}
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
