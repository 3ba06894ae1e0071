"use client";

import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { ChallengeRatingOptions } from "@/components/features/challenge-rating-options";
import { Button } from "@/components/ui/button";
import { NumberInput, Select } from "@/components/ui/input";
import { parseAmount } from "@/lib/dice/notation";
import type { Assault } from "@/lib/forecast/day";
import type { SharedDay } from "@/lib/forecast/pace";
import type { FoeType } from "@/lib/rules/fifth-edition";
import { type Foe, strongestOfEachType } from "@/lib/rules/incarnum/vile-foe";
import { FOE_NAMES } from "@/lib/words/terms";
import { CheckedInput } from "./checked-input";

const MOST_ASSAULTS = 10;

/** Something that the DM has prepared, to add to the day. */
export interface Prepared {
  name: string;
  foes: Foe[];
  assaults: Assault[];
}

interface Props {
  day: SharedDay;
  vileTypes: readonly FoeType[];
  prepared: readonly Prepared[];
  onChange(changes: Partial<SharedDay>): void;
}

export function SharedDayFields({ day, vileTypes, prepared, onChange }: Props): ReactNode {
  const { foes, assaults } = day;
  function setFoe(type: FoeType, cr: string): void {
    const others = foes.filter((foe) => foe.type !== type);
    onChange({ foes: cr === "" ? others : [...others, { type, cr: Number(cr) }] });
  }
  function add(more: Omit<Prepared, "name"> | undefined): void {
    if (!more) return;
    onChange({
      foes: strongestOfEachType([...foes, ...more.foes]),
      assaults: [...assaults, ...more.assaults].slice(0, MOST_ASSAULTS),
    });
  }
  return (
    <div className="grid grid-cols-2 items-start gap-2 @2xl:grid-cols-5">
      <NumberInput
        label="Short rests"
        min={0}
        max={4}
        value={day.shortRests}
        onChange={(shortRests) => onChange({ shortRests })}
      />
      <CheckedInput
        placeholder="None"
        check={parseAmount}
        label="Other losses"
        value={day.otherLoss}
        onChange={(otherLoss) => onChange({ otherLoss })}
      />
      {vileTypes.map((type) => (
        <Select
          key={type}
          label={`Worst ${FOE_NAMES[type]}`}
          value={String(foes.find((foe) => foe.type === type)?.cr ?? "")}
          onChange={(cr) => setFoe(type, cr)}
        >
          <option value="">None</option>
          <ChallengeRatingOptions prefix="CR " />
        </Select>
      ))}
      {assaults.map((assault, index) => (
        <div key={index} className="flex min-w-0 items-start">
          <CheckedInput
            placeholder="None"
            check={parseAmount}
            label={`Assault ${index + 1}${assault.save ? `, DC ${assault.save.dc}` : ""}`}
            value={String(assault.amount)}
            onChange={(amount) => onChange({ assaults: assaults.with(index, { ...assault, amount }) })}
          />
          <Button
            variant="ghost"
            size="icon"
            className="mt-6"
            aria-label={`Remove Assault ${index + 1}`}
            onClick={() => onChange({ assaults: assaults.toSpliced(index, 1) })}
          >
            <X aria-hidden />
          </Button>
        </div>
      ))}
      <div className="col-span-full flex flex-wrap items-end gap-2">
        {assaults.length < MOST_ASSAULTS && (
          <Button onClick={() => add({ foes: [], assaults: [{ amount: "2d6" }] })}>
            <Plus aria-hidden />
            Add an Assault
          </Button>
        )}
        {prepared.length > 0 && (
          <Select label="Add what you have prepared" value="" onChange={(at) => add(prepared[Number(at)])}>
            <option value="" disabled>
              Choose
            </option>
            {prepared.map(({ name }, index) => (
              <option key={index} value={index}>
                {name}
              </option>
            ))}
          </Select>
        )}
      </div>
    </div>
  );
}
