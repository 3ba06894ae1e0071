"use client";

import type { ReactNode } from "react";
import { usePainted } from "@/components/ui/use-painted";
import { cn } from "@/lib/cn";
import { BAND_NAMES, signed } from "@/lib/words/terms";
import type { Light } from "./flame";
import { useChange } from "./use-change";

/** The Incarnum, or its band where the number is withheld. Each change drifts up from it. */
export function Reading({ light: { incarnum, band }, className }: { light: Light; className?: string }): ReactNode {
  const painted = usePainted(incarnum);
  const change = useChange(painted);
  const by = change && change.from !== null && painted !== null ? painted - change.from : 0;
  return (
    <span data-band={band} className={cn("numeral relative inline-block text-(--flame)", className)}>
      <span className="sr-only">Incarnum </span>
      <span data-incarnum className={cn(incarnum === null && "text-[0.42em]")}>
        {incarnum ?? BAND_NAMES[band]}
      </span>
      {by !== 0 && (
        <span
          aria-hidden
          key={change?.count}
          className={cn("drift absolute left-full ml-[0.2em] text-[0.42em]", by < 0 ? "text-blood" : "text-soul")}
        >
          {signed(by)}
        </span>
      )}
    </span>
  );
}
