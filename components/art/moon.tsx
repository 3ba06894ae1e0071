"use client";

import type { ReactNode } from "react";
import { useChange } from "./use-change";

const CYCLE = 16;

/** It waxes and wanes with the day, and never goes quite dark: it is the only light there is. */
export function Moon({ day, className }: { day: number; className?: string }): ReactNode {
  const turn = ((day + 1.5) % CYCLE) / CYCLE;
  const bulge = Math.min(0.7, Math.cos(2 * Math.PI * turn));
  const lit = `M50 6a44 44 0 0 1 0 88a${Math.abs(44 * bulge).toFixed(1)} 44 0 0 ${bulge > 0 ? 0 : 1} 0-88z`;
  return (
    <svg aria-hidden viewBox="0 0 100 100" className={className} style={{ filter: "drop-shadow(0 0 0.5em #aebcff66)" }}>
      <circle cx="50" cy="50" r="44" fill="#252d58" stroke="#5d689a" vectorEffect="non-scaling-stroke" />
      <path d={lit} fill="#ebeefa" transform={`rotate(${turn < 0.5 ? 18 : 162} 50 50)`} />
      <g fill="#252d58" opacity="0.16">
        <circle cx="66" cy="36" r="9" />
        <circle cx="74" cy="60" r="5" />
        <circle cx="54" cy="72" r="8" />
        <circle cx="34" cy="42" r="11" />
        <circle cx="50" cy="21" r="4" />
        <circle cx="30" cy="68" r="4" />
      </g>
    </svg>
  );
}

export function Day({ day }: { day: number }): ReactNode {
  return (
    <span className="inline-flex shrink-0 items-center gap-[0.4em] whitespace-nowrap">
      <Moon day={day} className="size-[1.25em]" />
      Day {day}
    </span>
  );
}

export function Moonrise({ day }: { day: number }): ReactNode {
  const change = useChange(day);
  if (!change || change.from > day) return null;
  return (
    <div aria-hidden key={change.count} className="moonrise font-display">
      <Moon day={day} />
      Day {day}
    </div>
  );
}
