"use client";

import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Loaded } from "@/components/live/loaded";
import { useSrd } from "@/components/live/use-api";
import { matching } from "@/components/soul/matching";
import { Button } from "@/components/ui/button";
import { Disclosure, Row } from "@/components/ui/card";
import { Input, Select } from "@/components/ui/input";
import { sameFoe } from "@/lib/campaign/foes";
import { LIMITS } from "@/lib/campaign/limits";
import type { MetFoe } from "@/lib/campaign/schema/records";
import { FOE_NAMES, foeLabel } from "@/lib/chronicle/terms";
import { AUTHORS } from "@/lib/rules/house/numbers";
import type { FoeType } from "@/lib/rules/incarnum/soul";
import { CHALLENGE_RATINGS, formatChallengeRating } from "@/lib/rules/incarnum/vile-foe";

const MOST_SHOWN = 5;

function OwnFoe({ name, onAdd }: { name: string; onAdd(foe: MetFoe): void }): ReactNode {
  const [type, setType] = useState<FoeType>("undead");
  const [cr, setCr] = useState(1);
  return (
    <div className="grid grid-cols-[1fr_5rem_auto] items-end gap-2">
      <Select label="Type" value={type} onChange={(value) => setType(value as FoeType)}>
        {AUTHORS.vileTypes.map((each) => (
          <option key={each} value={each}>
            {FOE_NAMES[each]}
          </option>
        ))}
      </Select>
      <Select label="CR" value={String(cr)} onChange={(value) => setCr(Number(value))}>
        {CHALLENGE_RATINGS.map((each) => (
          <option key={each} value={each}>
            {formatChallengeRating(each)}
          </option>
        ))}
      </Select>
      <Button onClick={() => onAdd({ name, type, cr })}>Add foe</Button>
    </div>
  );
}

export function FoePicker({ foes, onChange }: { foes: MetFoe[]; onChange(foes: MetFoe[]): void }): ReactNode {
  const srd = useSrd();
  const [query, setQuery] = useState("");
  const name = query.trim();
  const found = name ? matching(srd.data?.foes ?? [], name).slice(0, MOST_SHOWN) : [];
  const without = (foe: MetFoe): MetFoe[] => foes.filter((other) => !sameFoe(foe, other));

  function add(foe: MetFoe): void {
    onChange([...without(foe), foe]);
    setQuery("");
  }

  return (
    <div className="grid grid-cols-1 gap-1.5">
      <Input
        data-first
        type="search"
        label="Foe"
        placeholder="Wraith, imp, aboleth…"
        maxLength={LIMITS.name}
        value={query}
        onChange={setQuery}
        onKeyDown={(event) => {
          // Enter takes the first match. With the box empty, it sends the form.
          if (event.key !== "Enter" || !name) return;
          event.preventDefault();
          if (found[0]) add(found[0]);
        }}
      />
      {name && <Loaded query={srd} />}
      {found.map((foe) => (
        <Button key={foe.name} size="sm" className="justify-start" onClick={() => add(foe)}>
          {foeLabel(foe)}
        </Button>
      ))}
      {name && found.length === 0 ? (
        <OwnFoe name={name} onAdd={add} />
      ) : (
        <Disclosure summary="One of your own, by type and CR">
          <OwnFoe name={name} onAdd={add} />
        </Disclosure>
      )}
      <ul aria-label="Foes" className="empty:hidden">
        {foes.map((foe) => (
          <Row
            key={foeLabel(foe)}
            actions={
              <Button
                variant="ghost"
                size="sm"
                aria-label={`Remove ${foeLabel(foe)}`}
                onClick={() => onChange(without(foe))}
              >
                <X aria-hidden />
              </Button>
            }
          >
            <b>{foeLabel(foe)}</b>
          </Row>
        ))}
      </ul>
    </div>
  );
}
