import { Eye, Hourglass, Sun } from "lucide-react";
import type { ReactNode } from "react";
import { cn } from "@/lib/cn";
import type { Magic } from "@/lib/rules/corruption/events";

export interface Progress {
  integrity: number;
  void: number;
  maxIntegrity: number;
}

/** The marks between one Mutation and the next, at each value of the Void die: 5, 4, 3, 2, 1 on a d6. */
function stretchesOf(maxIntegrity: number): number[] {
  return Array.from({ length: maxIntegrity - 1 }, (_, passed) => maxIntegrity - 1 - passed);
}

/** How many marks lie behind a character, of all that lead to the Void. A Mutation is a step on, never a step back. */
export function marksWalked({ integrity, void: voidDie, maxIntegrity }: Progress): { walked: number; of: number } {
  const total = (stretches: number[]): number => stretches.reduce((sum, marks) => sum + marks, 0);
  const stretches = stretchesOf(maxIntegrity);
  return { walked: total(stretches.slice(0, voidDie - 1)) + maxIntegrity - integrity, of: total(stretches) };
}

export function shareWalked(track: Progress): number {
  const { walked, of } = marksWalked(track);
  return walked / of;
}

/** Every mark from here to the Void. A diamond is a Mutation, and the ring at the end is the Void. Sized by the font. */
export function Road({ track, className }: { track: Progress; className?: string }): ReactNode {
  const { walked, of } = marksWalked(track);
  let passed = 0;
  const marks = stretchesOf(track.maxIntegrity).flatMap((length) =>
    Array.from({ length }, (_, step) => ({ number: ++passed, mutates: step === length - 1 })),
  );
  return (
    <div role="img" aria-label={`${walked} of ${of} marks to the Void`} className={cn("road", className)}>
      {marks.map(({ number, mutates }) => (
        <i
          key={number}
          data-mark={number === of ? "void" : mutates ? "mutation" : "step"}
          data-walked={number <= walked}
        />
      ))}
    </div>
  );
}

export const WATCHERS = {
  arcane: { Icon: Eye, name: "An outsider" },
  divine: { Icon: Sun, name: "A god" },
  primal: { Icon: Hourglass, name: "Entropy" },
} satisfies Record<Magic, unknown>;

/** What has noticed a caster, once they have marked any Corruption. `whom` is "you" on their own phone. */
export function Noticed(props: { track: Progress & { magic: Magic }; whom?: string; className?: string }): ReactNode {
  const { track, whom, className } = props;
  const { Icon, name } = WATCHERS[track.magic];
  if (marksWalked(track).walked === 0) return null;
  return (
    <span className={cn("font-serif text-void italic", className)}>
      <Icon aria-hidden className="mr-[0.35em] inline size-[1em] align-[-0.12em]" />
      {name} has noticed{whom && ` ${whom}`}
    </span>
  );
}
