"use client";

import { Search } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Button } from "@/components/ui/button";
import { Toggle } from "@/components/ui/toggle";
import { pactLevel } from "@/lib/campaign/classes";
import type { Favourite } from "@/lib/campaign/schema/character";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { plays } from "@/lib/campaign/standing";
import { CastRoll } from "./cast-roll";
import { HolyMark } from "./holy-mark";
import { StandingToggles } from "./save-options";
import { SpellPicker } from "./spell-picker";

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

export interface Casting {
  level: number;
  spell: Favourite | null;
}

/** The hot path: a level or a favourite, then Roll. */
export function Cast({ character }: { character: OwnCharacter }): ReactNode {
  const { settings } = useCampaign();
  const [casting, setCasting] = useState<Casting | null>(null);
  const [picking, setPicking] = useState(false);
  const pact = pactLevel(character.classes);
  // A cantrip costs nothing, so it is worth a chip only where it can Fumble.
  const lowest = plays(character, "corruption", settings) ? 0 : 1;
  const favourites = character.favourites.filter(({ level }) => level >= lowest).sort((a, b) => a.level - b.level);

  function pickSpell(spell: Favourite): void {
    const slot = pact && spell.level > 0 && character.classes.length === 1 ? pact : 0;
    setCasting({ spell, level: Math.max(spell.level, slot) });
    setPicking(false);
  }

  function pickLevel(level: number): void {
    const upcast = casting?.spell && casting.spell.level <= level;
    setCasting({ level, spell: upcast ? casting.spell : null });
  }

  return (
    <section aria-label="Cast" className="flex grow flex-col justify-end gap-2 lg:justify-start">
      {favourites.length > 0 && (
        <fieldset
          aria-label="Favourite spells"
          className="-m-1 flex min-w-0 gap-1 overflow-x-auto p-1 taller:max-h-23 taller:flex-wrap taller:overflow-y-auto"
        >
          {favourites.map((spell) => (
            <Toggle
              key={spell.name}
              tick={false}
              className="min-h-10 shrink-0 max-sm:px-2"
              pressed={casting?.spell?.name === spell.name}
              onPressedChange={(on) => (on ? pickSpell(spell) : setCasting(null))}
            >
              <span className="truncate">{spell.name}</span>
              <HolyMark spell={spell.name} caster={character} />
            </Toggle>
          ))}
        </fieldset>
      )}
      <fieldset aria-label="Spell level" className="grid min-w-0 grid-cols-5 gap-1">
        {LEVELS.map((level) => (
          <Toggle
            key={level}
            tick={false}
            aria-label={`Level ${level}${level === pact ? ", pact slot" : ""}`}
            className="numeral min-h-11 flex-col gap-0 px-0 text-2xl tall:min-h-13"
            pressed={casting?.level === level}
            onPressedChange={() => pickLevel(level)}
          >
            {level}
            {level === pact && <span className="-mt-1.5 font-sans text-xs">pact</span>}
          </Toggle>
        ))}
        <Button className="flex-col gap-0 px-0 py-0 text-xs" onClick={() => setPicking(true)}>
          <Search aria-hidden />
          Spells
        </Button>
      </fieldset>
      {plays(character, "incarnum", settings) && <StandingToggles character={character} />}
      <CastRoll character={character} casting={casting} onCast={() => setCasting(null)} />
      {picking && <SpellPicker caster={character} onPick={pickSpell} onClose={() => setPicking(false)} />}
    </section>
  );
}
