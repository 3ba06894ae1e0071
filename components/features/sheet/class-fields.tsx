"use client";

import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { NumberInput, Select } from "@/components/ui/input";
import { CLASSES, type ClassLevels, findClass } from "@/lib/campaign/characters/classes";

const MAX_LEVEL = 40;
const MAX_CLASSES = 20;

export const CASTER_NAMES = {
  full: "Full caster",
  half: "Half caster",
  third: "Third caster",
  pact: "Pact magic",
  none: "No spell slots",
};

interface Props {
  classes: ClassLevels[];
  onChange(classes: ClassLevels[]): void;
}

/** Only for a class that is homebrew, or that has no spell slots but through a subclass such as Eldritch Knight. */
export function CasterFields({ classes, onChange }: Props): ReactNode {
  return classes.map((entry, index) => {
    const usual = findClass(entry.name)?.caster ?? "none";
    if (usual !== "none" && !entry.caster) return null;
    return (
      <Select
        key={index}
        label={`Spell slots as ${entry.name}`}
        value={entry.caster ?? usual}
        onChange={(caster) => onChange(classes.with(index, { ...entry, caster: caster as ClassLevels["caster"] }))}
      >
        {Object.entries(CASTER_NAMES).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </Select>
    );
  });
}

export function ClassFields({ classes, onChange }: Props): ReactNode {
  const names = [...new Set([...CLASSES, ...classes].map(({ name }) => name))];
  function put(index: number, row: ClassLevels): void {
    onChange(classes.toSpliced(index, 1, row).filter(({ name }) => name));
  }
  // The empty last row is how a class is added.
  return [...classes, { name: "", level: 1 }].slice(0, MAX_CLASSES).map((row, index) => (
    <div key={index} className="flex items-end gap-2">
      <Select
        label={index === 0 ? "Class" : `Class ${index + 1}, if any`}
        className="grow"
        value={row.name}
        onChange={(name) => put(index, { name, level: row.level })}
      >
        <option value="">None</option>
        {names.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </Select>
      {row.name && (
        <>
          <NumberInput
            label={index === 0 ? "Level" : `Level ${index + 1}`}
            className="w-18"
            min={1}
            max={MAX_LEVEL}
            value={row.level}
            onChange={(level) => put(index, { ...row, level })}
          />
          <Button
            aria-label={`Level up ${row.name}`}
            onClick={() => put(index, { ...row, level: Math.min(MAX_LEVEL, row.level + 1) })}
          >
            <Plus aria-hidden />
          </Button>
        </>
      )}
    </div>
  ));
}
