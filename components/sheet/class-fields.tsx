"use client";

import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { NumberInput, Select } from "@/components/ui/input";
import { CLASSES, type ClassLevels } from "@/lib/campaign/classes";

const MAX_LEVEL = 40;

export function ClassFields({
  classes,
  onChange,
}: {
  classes: ClassLevels[];
  onChange(classes: ClassLevels[]): void;
}): ReactNode {
  const names = [...new Set([...CLASSES, ...classes].map(({ name }) => name))];
  function put(index: number, row: ClassLevels): void {
    onChange(classes.toSpliced(index, 1, row).filter(({ name }) => name));
  }
  // The empty last row is how a class is added.
  return [...classes, { name: "", level: 1 }].map((row, index) => (
    <div key={index} className="flex items-end gap-2">
      <Select
        label={index === 0 ? "Class" : `Class ${index + 1}, if any`}
        className="grow"
        value={row.name}
        onChange={(name) => put(index, { ...row, name })}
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
