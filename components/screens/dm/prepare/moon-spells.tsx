"use client";

import { type ReactNode, useState } from "react";
import { matching } from "@/components/features/soul/matching";
import { useCampaign } from "@/components/live/campaign";
import { Loaded } from "@/components/live/loaded";
import { useSrd } from "@/components/live/use-srd";
import { Hint } from "@/components/ui/card";
import { Checkbox, Input } from "@/components/ui/input";
import { findSpell } from "@/lib/campaign/characters/spells";
import { LIMITS } from "@/lib/campaign/limits";
import type { CampaignSpell } from "@/lib/campaign/schema/library";
import { moonSpellsIn } from "@/lib/rules/incarnum/holy";

const MOST_SHOWN = 8;

/** Ticks any spell of the SRD or the campaign into the School of the Moon. */
export function MoonSpells(): ReactNode {
  const { view, send } = useCampaign();
  const srd = useSrd();
  const [query, setQuery] = useState("");
  const inSrd = srd.data?.spells ?? [];
  const members = moonSpellsIn(view.spells);
  const others = matching(inSrd, query).flatMap(({ name, level }) =>
    findSpell(view.spells, name) ? [] : { name, level },
  );
  const found = query.trim() ? matching<CampaignSpell>([...view.spells, ...others], query).slice(0, MOST_SHOWN) : [];

  function tick({ school: _, ...spell }: CampaignSpell, on: boolean): void {
    const { name, level, ...rulings } = spell;
    const saysNothing = !on && Object.keys(rulings).length === 0 && findSpell(inSrd, name)?.level === level;
    // A tick is taken back by a tick, so neither way asks.
    if (saysNothing) void send({ type: "removeFromLibrary", shelf: "spells", name }, { shown: true });
    else void send({ type: "saveSpells", spells: [{ ...spell, ...(on && { school: "Moon" }) }], replaces: name });
  }

  return (
    <div className="grid grid-cols-1 gap-1">
      <Input
        type="search"
        label="Tick spells into the School of the Moon"
        placeholder="Sleep, Faerie Fire…"
        maxLength={LIMITS.name}
        value={query}
        onChange={setQuery}
      />
      {query.trim() && <Loaded query={srd} />}
      <div className="grid grid-cols-1 gap-x-3 sm:grid-cols-2">
        {found.map((spell) => (
          <Checkbox key={spell.name} checked={members.includes(spell)} onChange={(on) => tick(spell, on)}>
            {spell.name} <span className="text-sm text-mist">{spell.level ? `level ${spell.level}` : "cantrip"}</span>
          </Checkbox>
        ))}
      </div>
      {query.trim() && srd.data && found.length === 0 && (
        <Hint>No such spell is listed. Add it as a new spell below.</Hint>
      )}
    </div>
  );
}
