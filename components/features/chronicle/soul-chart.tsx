import type { ReactNode } from "react";
import type { Point } from "@/lib/chronicle/chronicle";

const MOST_DAY_LINES = 40;

interface Props {
  name: string;
  max: number;
  points: Point[];
  /** The versions at the two edges, which every chart shares so that they can be read against each other. */
  span: [number, number];
  days: { version: number }[];
}

/** Steps and not slopes, since Incarnum moves only when something happens. */
export function SoulChart({ name, max, points, span: [first, last], days }: Props): ReactNode {
  const x = (version: number): string => ((100 * (version - first)) / Math.max(1, last - first)).toFixed(2);
  const values = points.map(([, incarnum]) => incarnum);
  // The maximum may once have been higher than it is now.
  const top = Math.max(max, ...values);
  const y = (incarnum: number): string => (100 - (100 * incarnum) / top).toFixed(2);
  const line = `${points.map(([version, incarnum], index) => `${index ? "H" : "M"}${x(version)}${index ? "V" : " "}${y(incarnum)}`).join("")}H100`;
  const grid = [0, 25, 50, 75, 100].map((height) => `M0 ${height}H100`).join("");
  const dawns = days.length > MOST_DAY_LINES ? "" : days.map(({ version }) => `M${x(version)} 0V100`).join("");
  const label = `${name}’s Incarnum: ${values[0]} at first, ${Math.min(...values)} at its lowest, ${values.at(-1)} now`;
  return (
    <div className="grid h-32 grid-cols-[auto_minmax(0,1fr)] gap-2 print:h-24">
      <div aria-hidden className="-my-1.5 flex flex-col justify-between text-right text-xs leading-none text-mist">
        <span>{top}</span>
        <span>{Math.floor(top / 2)}</span>
        <span>0</span>
      </div>
      <svg
        role="img"
        aria-label={label}
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        className="size-full min-h-0 overflow-visible"
        fill="none"
      >
        <path d={grid} stroke="var(--color-line)" vectorEffect="non-scaling-stroke" />
        <path d={dawns} stroke="var(--color-edge)" strokeDasharray="2 4" vectorEffect="non-scaling-stroke" />
        <path d={`${line}V100H${x(points[0]?.[0] ?? first)}z`} fill="var(--flame)" opacity="0.14" />
        <path d={line} stroke="var(--flame)" strokeWidth="2" strokeLinejoin="round" vectorEffect="non-scaling-stroke" />
      </svg>
    </div>
  );
}
