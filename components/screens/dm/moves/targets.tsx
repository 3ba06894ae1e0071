"use client";

import type { ReactNode } from "react";
import { usePanel } from "@/components/screens/dm/panel";
import { Toggle } from "@/components/ui/toggle";

/** The panel's picks, where a window can still change them. */
export function Targets(): ReactNode {
  const { souls, targets, toggle } = usePanel();
  return (
    <fieldset aria-label="Targets" className="flex min-w-0 flex-wrap gap-1">
      {souls.map((soul) => (
        <Toggle key={soul.id} pressed={targets.includes(soul)} onPressedChange={(on) => toggle(soul.id, on)}>
          <span className="truncate">{soul.name}</span>
        </Toggle>
      ))}
    </fieldset>
  );
}

export function useTargets(): { nobody: string | false; whom: string } {
  const { targets } = usePanel();
  return {
    nobody: targets.length === 0 && "Pick at least one character.",
    whom: targets.length === 1 ? (targets[0]?.name ?? "") : `${targets.length} souls`,
  };
}
