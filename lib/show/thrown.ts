import type { EventView } from "@/lib/campaign/schema/view";
import type { Roll } from "@/lib/dice/dice";

/** One die on the table. */
export interface Thrown {
  sides: number;
  /** Null while it is still rolling. */
  face: number | null;
  /** The d20 that advantage or disadvantage set aside. */
  dropped?: boolean;
  /** It decides a gain, and not a save or a loss. */
  gain?: boolean;
}

/** Where only a total was typed, nobody knows the faces, so there are no dice to show. */
function facesOf({ sides, faces }: Roll): Thrown[] {
  return faces.map((face) => ({ sides, face }));
}

function thrownFor(event: EventView): Thrown[] {
  switch (event.type) {
    case "save": {
      const kept = event.d20s.findIndex(({ total }) => total === event.kept);
      return event.d20s.map(({ sides, total }, index) => ({ sides, face: total, dropped: index !== kept }));
    }
    case "incarnum":
      return (event.rolled?.rolls ?? []).flatMap(facesOf).map((die) => ({ ...die, gain: event.amount > 0 }));
    case "hitDie":
      return facesOf(event.roll).map((die) => ({ ...die, gain: true }));
    case "tableRolled":
      return event.roll ? facesOf(event.roll) : [];
    default:
      return [];
  }
}

/** The dice that these events show, in the order rolled. */
export function thrownIn(events: readonly EventView[]): Thrown[] {
  return events.flatMap(thrownFor);
}
