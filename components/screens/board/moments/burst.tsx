import type { CSSProperties, ReactNode } from "react";

const MOTES = 18;

/** The golden angle spreads things round a circle without any pattern. `--far` varies how far each goes. */
export function scattered(index: number): CSSProperties {
  return { "--turn": `${index * 137.5}deg`, "--far": 0.55 + ((index * 7) % 10) / 14 } as CSSProperties;
}

/** A ring and its sparks, from the middle of whatever holds them. That sets `--ink`, and `--at` for when. */
export function Burst(): ReactNode {
  return (
    <>
      <i className="burst-ring" />
      {Array.from({ length: MOTES }, (_, index) => (
        <i key={index} className="burst-mote" style={scattered(index)} />
      ))}
    </>
  );
}

/** Embers that rise behind every full screen, so that a held picture is never dead. */
export function Embers(): ReactNode {
  return Array.from({ length: MOTES }, (_, index) => (
    <i key={index} className="ember" style={{ ...scattered(index), left: `${(index * 61.8) % 100}%` }} />
  ));
}
