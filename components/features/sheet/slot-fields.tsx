"use client";

import type { ReactNode } from "react";
import { Disclosure, Hint } from "@/components/ui/card";
import { NumberInput } from "@/components/ui/input";
import { slotsOf } from "@/lib/campaign/characters/slots";
import { MAX_EXTRA_SLOTS, SLOT_KEYS } from "@/lib/campaign/limits";
import type { Settings } from "@/lib/campaign/schema/settings";
import type { Draft } from "./draft";

const ORDINALS = ["1st", "2nd", "3rd"];

interface Props {
  draft: Draft;
  settings: Settings;
  onChange(extraSlots: Draft["extraSlots"]): void;
}

/** For an item or a boon that adds a slot. The sheet keeps only the extra, so that it outlasts a new level. */
export function SlotFields({ draft: { classes, extraSlots }, settings, onChange }: Props): ReactNode {
  const usual = slotsOf({ classes }, settings.edition);
  return (
    <Disclosure summary="Spell slots">
      <Hint>These follow from class and level. Raise one if an item adds a slot.</Hint>
      <fieldset aria-label="Spell slots" className="grid min-w-0 grid-cols-5 gap-1.5">
        {SLOT_KEYS.map((key) => {
          const least = usual.find((slots) => slots.key === key)?.max ?? 0;
          const { [key]: extra = 0, ...others } = extraSlots;
          if (key === "pact" && least === 0) return null;
          return (
            <NumberInput
              key={key}
              label={key === "pact" ? "Pact" : (ORDINALS[Number(key) - 1] ?? `${key}th`)}
              min={least}
              max={least + MAX_EXTRA_SLOTS}
              value={least + extra}
              onChange={(count) => onChange(count > least ? { ...others, [key]: count - least } : others)}
            />
          );
        })}
      </fieldset>
    </Disclosure>
  );
}
