import { type CSSProperties, memo, type ReactNode } from "react";
import { cn } from "@/lib/cn";
import { Flame, fuelOf, type Light } from "./flame";
import { Glass } from "./glass";
import { type Progress, shareWalked } from "./road";

export interface Portrayed extends Light, Partial<Progress> {
  name: string;
  portrait?: string | null;
}

interface Props {
  character: Portrayed;
  /** Stands the soul's lamp on the sill. Leave it out where the portrait is small, or Incarnum is not played. */
  lamp?: boolean;
  /** Keeps a row of lamps from swaying as one. */
  lag?: number;
  /** Give it a width. */
  className?: string;
}

/** A character in an arched window, lit from below by their soul. The name is always beside it, so it has no label. */
export const Portrait = memo(function Portrait({ character, lamp, lag, className }: Props): ReactNode {
  const { name, portrait, band, status, integrity, void: voidDie, maxIntegrity } = character;
  const taint = integrity && voidDie && maxIntegrity ? shareWalked({ integrity, void: voidDie, maxIntegrity }) : 0;
  // In tenths: nobody would see a finer change, and a screen with no GPU is slow to draw the glass again.
  const fuel = Math.ceil(10 * fuelOf(character)) / 10;
  return (
    <div
      aria-hidden
      className={cn("portrait", className)}
      data-band={band}
      data-status={status}
      style={{ "--fuel": fuel, "--taint": taint } as CSSProperties}
    >
      <div className="portrait-window" data-initial={portrait ? undefined : name.match(/[\p{L}\p{N}]/u)?.[0]}>
        {portrait ? <img src={portrait} alt="" decoding="async" /> : <Glass name={name} />}
        <i className="portrait-glow" />
        <i className="portrait-taint" />
        <i className="portrait-dark" />
      </div>
      {lamp && <Flame light={character} lag={lag} />}
    </div>
  );
});
