import { useMemo } from "react";
import { useCampaign } from "@/components/live/campaign";
import { cuesOf, scenesIn } from "@/lib/campaign/scenes";
import type { Cue } from "@/lib/campaign/schema/library";
import type { View } from "@/lib/campaign/schema/view";
import { describeCue } from "@/lib/words/cue-wording";

/** A cue, under the name by which it is searched for away from its scene or its creature. */
export interface Prepared<Of extends Cue = Cue> {
  name: string;
  cue: Of;
}

/** More than this are found by typing. */
export const MOST_OFFERED = 8;

function preparedIn(library: View["dm"]): Prepared[] {
  const creatures = (library?.creatures ?? []).map((creature) => ({ name: creature.name, cues: cuesOf(creature) }));
  const byContent = new Map<string, Prepared>();
  const names = new Set<string>();
  for (const { name: owner, cues } of [...creatures, ...scenesIn(library)]) {
    for (const cue of cues) {
      const standsForAll = cue.name === owner || (cue.kind === "foes" && cues.length === 1);
      const stem = standsForAll ? owner : `${owner}: ${cue.name}`;
      // A creature's cue is offered once, however many scenes hold it.
      const content = JSON.stringify([standsForAll ? owner : cue.name, cue.kind, describeCue(cue)]);
      if (byContent.has(content)) continue;
      let name = stem;
      for (let count = 2; names.has(cue.kind + name); count++) name = `${stem} (${count})`;
      names.add(cue.kind + name);
      byContent.set(content, { name, cue });
    }
  }
  return [...byContent.values()];
}

/** The cues of these kinds, from every creature and scene. */
export function usePrepared<Kind extends Cue["kind"]>(...kinds: Kind[]): Prepared<Cue & { kind: Kind }>[] {
  const { dm } = useCampaign().view;
  const all = useMemo(() => preparedIn(dm), [dm]);
  return all.filter((each): each is Prepared<Cue & { kind: Kind }> => kinds.some((kind) => kind === each.cue.kind));
}
