import type { CSSProperties, ReactNode } from "react";
import type { Status } from "@/lib/campaign/schema/view";
import { cn } from "@/lib/cn";
import type { Band } from "@/lib/rules/incarnum/bands";

/** How full to draw a soul whose number is withheld. */
const BAND_FUEL: Record<Band, number> = { bright: 1, dimming: 0.75, guttering: 0.5, ember: 0.25, extinguished: 0 };

export interface Light {
  band: Band;
  incarnum: number | null;
  maxIncarnum?: number;
  status?: Status;
}

/** From 0 to 1. */
export function fuelOf({ band, incarnum, maxIncarnum, status }: Light): number {
  if (status === "dead" || status === "void") return 0;
  return incarnum !== null && maxIncarnum ? incarnum / maxIncarnum : BAND_FUEL[band];
}

const OUTER =
  "M53 2C52 22 62 33 70 46c2-4 3-8 2-13 8 12 12 27 12 43 0 25-15 42-34 42S16 102 16 79c0-15 6-26 14-35-1 7 1 12 4 15C32 37 40 17 53 2z";
const INNER = "M51 50c2 15 18 25 18 45 0 14-8 23-19 23s-19-9-19-22c0-19 15-27 20-46z";
const HEART = "M50 86c3 8 9 12 9 21 0 7-4 11-9 11s-9-4-9-11c0-9 6-13 9-21z";

/** A soul as a lamp. `lag` keeps a row of them from swaying as one. */
export function Flame({ light, lag = 0, className }: { light: Light; lag?: number; className?: string }): ReactNode {
  const fuel = fuelOf(light);
  const style = { "--fuel": fuel, "--lag": lag } as CSSProperties;
  return (
    <div aria-hidden className={cn("flame", className)} data-band={light.band} style={style}>
      {fuel > 0 ? (
        <div className="flame-fire">
          <svg viewBox="0 0 100 140" aria-hidden>
            <path d={OUTER} fill="var(--flame)" opacity="0.72" />
          </svg>
          <svg viewBox="0 0 100 140" aria-hidden>
            <path d={INNER} fill="color-mix(in oklab, var(--flame) 55%, white)" />
            <path d={HEART} fill="#fff" />
          </svg>
        </div>
      ) : (
        <svg
          viewBox="0 0 100 140"
          aria-hidden
          className="flame-smoke"
          fill="none"
          stroke="var(--color-mist)"
          strokeLinecap="round"
        >
          <path d="M50 112c-9-16 12-24 4-42s-16-24-3-46" strokeWidth="3" opacity="0.5" />
          <path d="M53 92c12-12 14-24 7-34s2-18 7-24" strokeWidth="2" opacity="0.25" />
        </svg>
      )}
      <svg viewBox="0 0 100 140" aria-hidden fill="var(--color-edge)">
        <path d="M48.5 112h3v10h-3zM20 121h60c-4 9-14 13-25 14v2h9v3H36v-3h9v-2c-11-1-21-5-25-14z" />
      </svg>
    </div>
  );
}
