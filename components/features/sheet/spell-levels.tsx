"use client";

import type { ReactNode } from "react";
import { Select } from "@/components/ui/input";

/** The answers so far, by a spell's place among those asked about. */
export type Levels = Partial<Record<number, number | "leftOut">>;

export function withLevels<Spell>(unlevelled: readonly Spell[], levels: Levels): (Spell & { level: number })[] {
  return unlevelled.flatMap((spell, index) => {
    const level = levels[index];
    return typeof level === "number" ? [{ ...spell, level }] : [];
  });
}

interface Props {
  unlevelled: readonly { name: string }[];
  levels: Levels;
  onChange(levels: Levels): void;
}

/** Asks for the level of each spell that neither the file nor the SRD gives one for. */
export function SpellLevels({ unlevelled, levels, onChange }: Props): ReactNode {
  if (unlevelled.length === 0) return null;
  return (
    <div className="grid gap-2 sm:grid-cols-2">
      {unlevelled.map(({ name }, index) => (
        <Select
          key={name}
          required
          label={`Level of ${name}`}
          value={String(levels[index] ?? "")}
          onChange={(answer) => onChange({ ...levels, [index]: answer === "leftOut" ? answer : Number(answer) })}
        >
          <option value="" disabled>
            Choose
          </option>
          {Array.from({ length: 10 }, (_, level) => (
            <option key={level} value={level}>
              {level || "Cantrip"}
            </option>
          ))}
          <option value="leftOut">Leave it out</option>
        </Select>
      ))}
    </div>
  );
}
