"use client";

import type { ReactNode } from "react";
import { cn } from "@/lib/cn";
import type { Track } from "@/lib/rules/corruption/track";
import { useChange } from "./use-change";

/** Cells of a three-by-three grid, for each face. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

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
      {PIPS[value - 1]?.map((cell) => (
        <circle key={cell} cx={13 + 11 * (cell % 3)} cy={13 + 11 * Math.floor(cell / 3)} r="4.2" fill={pip} />
      ))}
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
