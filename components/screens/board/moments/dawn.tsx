import type { ReactNode } from "react";
import { Moon } from "@/components/art/moon";
import { at } from "./cue";

/** There is no sun, so a day begins as the moon clears the hills. */
export function DawnMoment({ day }: { day: number }): ReactNode {
  return (
    <div className="dawn">
      <div className="dawn-moon">
        <i className="halo" />
        <Moon day={day} />
      </div>
      <svg aria-hidden className="dawn-hills" viewBox="0 0 160 40" preserveAspectRatio="xMidYMin slice">
        <path d="M0 9l13-5 9 4 12-7 15 8 9-3 14 6 12-1 11-5 8 3 14-8 11 6 9-3 23 8v28H0z" fill="#0e1230" />
        <path d="M0 20c20-9 38 1 58-3s34-4 52 0 34-5 50-3v26H0z" fill="#05060f" />
      </svg>
      <p className="cue-rise mt-[2.6em] font-serif text-[1.9em] text-mist italic" style={at(700)}>
        The moon rises
      </p>
      <p className="moment-title cue-rise" style={at(1000)}>
        Day {day}
      </p>
    </div>
  );
}
