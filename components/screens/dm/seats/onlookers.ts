import { markOf } from "@/components/features/seats/seat-labels";
import type { SeatView, View } from "@/lib/campaign/schema/view";
import { hasNoCharacter } from "@/lib/campaign/seats/seat-access";
import { namesOf } from "@/lib/words/lists";

function labelOf(seat: SeatView): { name: string } {
  return { name: `device ${markOf(seat)} (${seat.claimName ? `asking for ${seat.claimName}` : seat.name})` };
}

/** Says who is signed out if the join link is closed or replaced now. Empty if nobody is. */
export function onlookersWarning(view: View, besides?: string): string {
  const seats = view.dm?.seats.filter((seat) => hasNoCharacter(seat) && seat.id !== besides) ?? [];
  return seats.length > 0 ? `This signs out whoever has no character yet: ${namesOf(seats.map(labelOf))}.` : "";
}
