import type { ReactNode } from "react";
import { cn } from "@/lib/cn";
import { fuelOf, type Light } from "./flame";

/** Notched at the edges of the bands. The number or band beside it says the same in words. */
export function Meter({ light, className }: { light: Light; className?: string }): ReactNode {
  return (
    <div aria-hidden data-band={light.band} className={cn("meter", className)}>
      <div
        className="h-full origin-left bg-(--flame) transition-[scale] duration-400"
        style={{ scale: `${fuelOf(light)} 1` }}
      />
      <div className="absolute inset-0 flex justify-evenly *:w-0.5 *:bg-night">
        <i />
        <i />
        <i />
      </div>
    </div>
  );
}
