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
