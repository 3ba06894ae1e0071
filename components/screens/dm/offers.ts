import type { CommandOf } from "@/lib/campaign/schema/commands";
import type { EntryView } from "@/lib/campaign/schema/view";
import type { FoeType } from "@/lib/rules/fifth-edition";
import { isolated } from "@/lib/words/terms";

export interface DrainOffer {
  label: string;
  command: CommandOf<"narrativeLoss">;
}

/** The Challenge Ratings of this type that a character has faced in these entries. */
function faced(entries: readonly EntryView[], characterId: string, type: FoeType): number[] {
  return entries
    .filter(({ events }) => events.some(({ who }) => who?.id === characterId))
    .flatMap(({ events }) => events.flatMap((event) => (event.type === "foes" ? event.foes : [])))
    .flatMap((foe) => (foe.type === type ? foe.cr : []));
}

/**
 * A type met today forces no second save, so the DM may drain by hand for a stronger one of it. The offer stands
 * until it is taken or the day ends. `story` is what is in force, in order.
 */
export function drainOffers(entry: EntryView, story: readonly EntryView[]): DrainOffer[] {
  const spared = entry.events.filter((event) => event.type === "alreadyMet");
  const place = spared.length > 0 ? story.findIndex(({ version }) => version === entry.version) : -1;
  const dawn = story.findLastIndex(({ events }) => events.some(({ type }) => type === "day"));
  if (place <= dawn) return [];
  const [earlier, later] = [story.slice(dawn + 1, place), story.slice(place + 1)];

  const byLoss = new Map<string, { amount: number; souls: { id: string; name: string }[] }>();
  for (const { who, foeType, loss, cr = 0 } of spared) {
    if (!who || faced(earlier, who.id, foeType).some((met) => met >= cr)) continue;
    const taken = later.some(
      ({ type, amendable }) =>
        type === "narrativeLoss" && amendable?.amount === loss && amendable.characterIds?.includes(who.id),
    );
    const key = `${foeType} ${loss}`;
    if (!taken) byLoss.set(key, { amount: loss, souls: [...(byLoss.get(key)?.souls ?? []), who] });
  }
  return [...byLoss.values()].map(({ amount, souls }) => ({
    label: `Drain ${amount} from ${souls.map(({ name }) => isolated(name)).join(", ")} anyway`,
    command: { type: "narrativeLoss", characterIds: souls.map(({ id }) => id), amount },
  }));
}
