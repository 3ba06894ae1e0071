"use client";

import { Search } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Button } from "@/components/ui/button";
import { deferred } from "@/components/ui/deferred";
import { Toggle } from "@/components/ui/toggle";
import { pactLevel } from "@/lib/campaign/characters/classes";
import { type Slots, slotsOf } from "@/lib/campaign/characters/slots";
import { plays } from "@/lib/campaign/characters/status";
import type { Favourite } from "@/lib/campaign/schema/character";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { cn } from "@/lib/cn";
import { rulesOf } from "@/lib/rules/pack/pack";
import { CastRoll } from "./cast-roll";
import { withLevel } from "./casting";
import { HolyMark } from "./holy-mark";
import { StandingToggles } from "./save-options";
import { useCastDraft } from "./use-cast-draft";
import { useLevelKeys } from "./use-level-keys";

const SpellPicker = deferred(() => import("./spell-picker").then((module) => module.SpellPicker));

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** One for each slot: filled while it is unspent, and square for a pact slot. */
function SlotPips({ slots }: { slots: Slots[] }): ReactNode {
  return (
    <span aria-hidden className="flex h-1.5 gap-0.5">
      {slots.flatMap(({ key, max, left }) =>
        Array.from({ length: max }, (_, index) => ({ name: `${key} ${index}`, unspent: index < left })).map(
          ({ name, unspent }) => (
            <i
              key={name}
              className={cn(
                "size-1.5 border border-current",
                key !== "pact" && "rounded-full",
                unspent && "bg-current",
              )}
            />
          ),
        ),
      )}
    </span>
  );
}

function LevelKey(props: {
  level: number;
  pact: boolean;
  slots: Slots[];
  pressed: boolean;
  onPick(): void;
}): ReactNode {
  const { level, pact, slots, pressed, onPick } = props;
  const own = slots.filter((each) => each.level === level);
  const left = own.reduce((sum, each) => sum + each.left, 0);
  const counted = slots.length > 0 && level > 0;
  return (
    <Toggle
      tick={false}
      aria-label={`Level ${level}${pact ? ", pact slot" : ""}`}
      aria-keyshortcuts={String(level)}
      aria-description={counted ? `Slots left: ${left}` : undefined}
      className={cn(
        "numeral min-h-11 flex-col gap-0 px-0 text-2xl tall:min-h-13",
        counted && left === 0 && "border-dashed bg-transparent font-normal text-mist",
      )}
      pressed={pressed}
      onPressedChange={onPick}
    >
      {level}
      {own.length > 0 ? <SlotPips slots={own} /> : pact && <span className="-mt-1.5 font-sans text-xs">pact</span>}
    </Toggle>
  );
}

/** The hot path: a level or a favourite, then Roll. */
export function Cast({ character }: { character: OwnCharacter }): ReactNode {
  const { view, settings } = useCampaign();
  const draft = useCastDraft(character.id);
  const { casting, setCasting } = draft;
  const [picking, setPicking] = useState(false);
  const playsIncarnum = plays(character, "incarnum", settings);
  const { strainFromLevel, corruptsFromLevel } = rulesOf(view);
  const cantripsCost =
    (playsIncarnum && strainFromLevel === 0) || (plays(character, "corruption", settings) && corruptsFromLevel === 0);
  const pact = pactLevel(character.classes);
  const slots = playsIncarnum && settings.slots ? slotsOf(character, settings.edition) : [];
  // Cantrips come last, since they are seldom worth recording.
  const favourites = character.favourites.toSorted(
    (a, b) => (a.level || LEVELS.length + 1) - (b.level || LEVELS.length + 1),
  );

  const levels = [...(cantripsCost ? [0] : []), ...LEVELS];
  const section = useRef<HTMLElement>(null);
  const pickLevel = (level: number): void => setCasting(withLevel(casting, level));
  useLevelKeys(section, levels, pickLevel);

  // With large text the odds are too tall to stick to the bottom of the screen, so the page goes to Roll.
  const chosen = casting && `${casting.level} ${casting.spell?.name}`;
  useEffect(() => {
    const form = section.current?.querySelector("form");
    if (chosen && form && getComputedStyle(form).position === "static") form.scrollIntoView({ block: "end" });
  }, [chosen]);

  function pickSpell(spell: Favourite): void {
    const slot = pact && spell.level > 0 && character.classes.length === 1 ? pact : 0;
    setCasting({ spell, level: Math.max(spell.level, slot), details: {} });
    setPicking(false);
  }

  return (
    <section
      ref={section}
      aria-label="Cast"
      className="flex grow flex-col justify-end gap-2 lg:justify-start large-text:[&>form]:static large-text:[&>form>button]:sticky large-text:[&>form>button]:bottom-(--bar) large-text:[&>form]:scroll-mb-(--bar)"
    >
      {favourites.length > 0 && (
        <fieldset
          aria-label="Favourite spells"
          className="-m-1 flex min-w-0 gap-1 overflow-x-auto p-1 taller:max-h-23 taller:flex-wrap taller:overflow-y-auto large-text:max-h-none! large-text:flex-wrap"
        >
          {favourites.map((spell) => (
            <Toggle
              key={spell.name}
              tick={false}
              className="min-h-10 min-w-11 shrink-0 max-sm:px-2"
              pressed={casting?.spell?.name === spell.name}
              onPressedChange={(on) => (on ? pickSpell(spell) : setCasting(null))}
            >
              <span className="truncate">{spell.name}</span>
              <HolyMark spell={spell.name} caster={character} />
            </Toggle>
          ))}
        </fieldset>
      )}
      <fieldset
        aria-label="Spell level"
        className={cn("grid min-w-0 gap-1", cantripsCost ? "grid-cols-6" : "grid-cols-5")}
      >
        {levels.map((level) => (
          <LevelKey
            key={level}
            level={level}
            pact={level === pact}
            slots={slots}
            pressed={casting?.level === level}
            onPick={() => pickLevel(level)}
          />
        ))}
        <Button
          className={cn("flex-col gap-0 px-0 py-0 text-xs", cantripsCost && "col-span-2")}
          onClick={() => setPicking(true)}
        >
          <Search aria-hidden />
          Spells
        </Button>
      </fieldset>
      {playsIncarnum && <StandingToggles character={character} />}
      <CastRoll character={character} draft={draft} />
      <p className="hidden text-center text-xs text-mist lg:pointer-fine:block">By keyboard: a digit, then Enter.</p>
      {picking && <SpellPicker caster={character} onPick={pickSpell} onClose={() => setPicking(false)} />}
    </section>
  );
}
