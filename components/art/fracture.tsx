"use client";

import type { ReactNode } from "react";
import type { Status } from "@/lib/campaign/schema/view";
import { useChange } from "./use-change";

const CRACKS =
  "M74 34 66 22l3-9-7-13M74 34l9-11 4 2 13-14M74 34l11 7 3 11 12 5M74 34l-3 17 6 12-5 16 4 21M74 34 60 43l-5 14-14 6-6 17-13 7-5 13M74 34l-17-6-9 5-15-11-13 3L0 13";
const HAIRLINES =
  "m66 22 17 1 2 18-14 10-11-8-3-15zM69 13l11-6M88 52l-3 17 8 13M77 63l-13 8-3 13M41 63l-15-4-9 8L0 64M33 22l-2-12 5-10M48 33l-9 12";

/** Breaks the card behind a soul that has fallen. The card must be `relative isolate`. */
export function Fracture({ status }: { status: Status }): ReactNode {
  const change = useChange(status);
  if (status !== "possessed" && status !== "void") return null;
  return (
    <svg
      aria-hidden
      className="fracture"
      data-status={status}
      data-fresh={change !== null}
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      fill="none"
    >
      <path d={CRACKS} strokeWidth="1.75" opacity="0.42" vectorEffect="non-scaling-stroke" />
      <path d={HAIRLINES} opacity="0.26" vectorEffect="non-scaling-stroke" />
    </svg>
  );
}

const RAYS = 13;

/** Each ray zigzags outwards from the middle, and forks on its way. */
const STAR = Array.from({ length: RAYS }, (_, ray) => {
  const point = (step: number, aside = 0): string => {
    const angle = (2 * Math.PI * (ray + aside + (0.9 * Math.sin(ray * 7.3 + step * 4.1)) / (1 + step / 2))) / RAYS;
    const radius = 4 + step * (6.5 + 1.5 * Math.sin(ray * 2.9));
    return `${(radius * Math.cos(angle)).toFixed(1)} ${(radius * Math.sin(angle)).toFixed(1)}`;
  };
  const fork = 1 + (ray % 3);
  return {
    trunk: `M${[0, 1, 2, 3].map((step) => point(step)).join(" ")}`,
    twigs: `M${[3, 4, 5, 6].map((step) => point(step)).join(" ")}M${point(fork)} ${point(fork + 0.7, 0.4)} ${point(fork + 1.6, 0.45)}`,
  };
});

/** A whole pane breaking from its middle. */
export function Cracks({ className }: { className: string }): ReactNode {
  return (
    <svg aria-hidden className={className} viewBox="-50 -50 100 100" fill="none">
      <path d={STAR.map(({ trunk }) => trunk).join("")} strokeWidth="0.16" opacity="0.6" />
      <path d={STAR.map(({ twigs }) => twigs).join("")} strokeWidth="0.08" opacity="0.45" />
    </svg>
  );
}
