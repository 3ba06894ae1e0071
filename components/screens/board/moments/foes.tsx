import type { ReactNode } from "react";
import type { MetFoe } from "@/lib/campaign/schema/records";
import { FOE_NAMES, foeLabel } from "@/lib/words/terms";
import { at } from "./cue";
import { Eyes } from "./eyes";
import { Title } from "./title";

const MOST_NAMED = 5;

/** Eyes open in the dark, and the strongest foe is named. */
export function FoesMoment({ foes }: { foes: MetFoe[] }): ReactNode {
  const [first, ...others] = foes.toSorted((a, b) => b.cr - a.cr);
  if (!first) return null;
  const title = first.name || FOE_NAMES[first.type];
  const unnamed = others.length - MOST_NAMED;
  return (
    <div className="foes" data-foe={first.type}>
      <Eyes />
      <p className="cue-rise font-serif text-[1.9em] text-mist italic" style={at(500)}>
        Something vile is here
      </p>
      <Title text={title} className="cue-strike" style={at(1100)} />
      <p className="cue-rise font-display text-[1.6em]" style={at(1400)}>
        {foeLabel({ ...first, name: "" })}
      </p>
      {others.length > 0 && (
        <p className="cue-rise line-clamp-3 text-[1.4em] text-mist" style={at(1600)}>
          With {others.slice(0, MOST_NAMED).map(foeLabel).join(", ")}
          {unnamed > 0 && ` and ${unnamed} more`}
        </p>
      )}
    </div>
  );
}
