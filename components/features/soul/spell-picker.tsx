"use client";

import { Star } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Loaded } from "@/components/live/loaded";
import { useSrd } from "@/components/live/use-srd";
import { Button } from "@/components/ui/button";
import { Hint } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { Checkbox, Input, NumberInput } from "@/components/ui/input";
import { findSpell } from "@/lib/campaign/characters/spells";
import { plays } from "@/lib/campaign/characters/status";
import { LIMITS } from "@/lib/campaign/limits";
import type { Favourite } from "@/lib/campaign/schema/character";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { cn } from "@/lib/cn";
import { spellKey } from "@/lib/rules/incarnum/holy";
import { HolyMark } from "./holy-mark";
import { matching } from "./matching";
import { likeliestFirst } from "./spell-order";

const MOST_SHOWN = 60;

interface Props {
  caster: OwnCharacter;
  onPick(spell: Favourite): void;
}

function SpellRow({ spell, caster, onPick, alone }: Props & { spell: Favourite; alone?: boolean }): ReactNode {
  const { send, settings } = useCampaign();
  const isCantrip = spell.level === 0 && plays(caster, "incarnum", settings);
  const pinned = findSpell(caster.favourites, spell.name) !== undefined;
  return (
    <li className="flex items-center gap-1 border-b last:border-0">
      <Button
        variant={alone ? "default" : "ghost"}
        className={cn("min-w-0 grow justify-start text-left", !alone && "px-1.5 font-normal text-moon")}
        onClick={() => onPick(spell)}
      >
        <span className="truncate">{spell.name}</span>
        <HolyMark spell={spell.name} caster={caster} />
        <span className="ml-auto shrink-0 text-sm text-mist">{isCantrip ? "cantrip" : `level ${spell.level}`}</span>
      </Button>
      <Button
        variant="ghost"
        size="icon"
        aria-label={`Favourite ${spell.name}`}
        aria-pressed={pinned}
        onClick={() => send({ type: "pinSpell", characterId: caster.id, spell, pinned: !pinned })}
      >
        <Star aria-hidden className={pinned ? "fill-soul text-soul" : ""} />
      </Button>
    </li>
  );
}

function UnknownSpell({ name, caster, onPick }: Props & { name: string }): ReactNode {
  const { send, settings } = useCampaign();
  const [level, setLevel] = useState(1);
  const [radiant, setRadiant] = useState(false);
  const spell: Favourite = { name, level, ...(radiant && { radiant: "always" }) };
  async function pick(): Promise<void> {
    // Only a favourite can carry the caster's word that it is radiant.
    if (!radiant || (await send({ type: "pinSpell", characterId: caster.id, spell, pinned: true }))) onPick(spell);
  }
  return (
    <div className="grid gap-2 rounded-xl border p-3">
      <Hint>“{name}” is on no list, but can be cast all the same.</Hint>
      <NumberInput label="Its level" min={0} max={9} value={level} onChange={setLevel} />
      {settings.systems.includes("incarnum") && (
        <Checkbox checked={radiant} onChange={setRadiant}>
          It deals radiant damage
        </Checkbox>
      )}
      <ul>
        <SpellRow alone spell={spell} caster={caster} onPick={pick} />
      </ul>
    </div>
  );
}

export function SpellPicker({ onClose, ...props }: Props & { onClose(): void }): ReactNode {
  const { view, settings } = useCampaign();
  const srd = useSrd();
  const [query, setQuery] = useState("");
  const [pinnedFirst] = useState(props.caster.favourites);
  const lists = [
    ...pinnedFirst,
    ...view.spells,
    ...likeliestFirst(srd.data?.spells ?? [], props.caster, settings.edition),
  ];
  const all = [...new Map(lists.map(({ name, level }) => [spellKey(name), { name, level }])).values()];
  const found = matching(all, query).slice(0, Math.max(MOST_SHOWN, pinnedFirst.length));
  const typed = query.trim();
  return (
    <Dialog title="Spells" description="Tap one to cast it, or star it to keep it." onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          if (typed && found[0]) props.onPick(found[0]);
        }}
      >
        <Input data-first type="search" label="Spell name" maxLength={LIMITS.name} value={query} onChange={setQuery} />
      </form>
      <div className="grid h-[50dvh] grid-cols-1 content-start gap-2 overflow-y-auto">
        <Loaded query={srd} />
        <ul>
          {found.map((spell) => (
            <SpellRow key={spell.name} spell={spell} {...props} />
          ))}
        </ul>
        {typed && !srd.isFetching && !findSpell(all, typed) && <UnknownSpell name={typed} {...props} />}
      </div>
    </Dialog>
  );
}
