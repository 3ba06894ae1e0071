"use client";

import type { ReactNode } from "react";
import { cn } from "@/lib/cn";
import type { Track } from "@/lib/rules/corruption/track";
import { MOST_PIPS, Pips } from "./pips";
import { useChange } from "./use-change";

const LOOKS = {
  Integrity: { face: "#ece6d6", edge: "#a59d88", pip: "#17142b" },
  Void: { face: "#07040f", edge: "#8d6bd6", pip: "#d9c5ff" },
};

function DieFace({ name, value }: { name: keyof typeof LOOKS; value: number }): ReactNode {
  const { face, edge, pip } = LOOKS[name];
  const change = useChange(value);
  return (
    <svg
      key={change?.count}
      role="img"
      aria-label={`${name} ${value}`}
      viewBox="0 0 48 48"
      className="die size-[1em]"
      data-fresh={change !== null}
    >
      <rect x="1.5" y="1.5" width="45" height="45" rx="9" fill={face} stroke={edge} strokeWidth="2" />
      <g transform="translate(24 24)" stroke={pip}>
        {value <= MOST_PIPS ? (
          <Pips face={value} apart={11} />
        ) : (
          <text y="10" textAnchor="middle" fontSize="30" fill={pip} stroke="none" className="numeral">
            {value}
          </text>
        )}
      </g>
    </svg>
  );
}

interface Props {
  track: Pick<Track, "integrity" | "void">;
  /** Classes for the names under the dice. Without them there are no names. */
  captions?: string;
  className?: string;
}

/** Each die is as tall as the font size. */
export function CorruptionDice({ track, captions, className }: Props): ReactNode {
  return (
    <div className={cn("flex shrink-0 gap-[0.22em]", className)}>
      {(["Integrity", "Void"] as const).map((name) => (
        <div key={name} className="grid justify-items-center gap-0.5">
          <DieFace name={name} value={name === "Void" ? track.void : track.integrity} />
          {captions && (
            <span aria-hidden className={cn(captions, "leading-none text-mist")}>
              {name}
            </span>
          )}
        </div>
      ))}
    </div>
  );
}
