import type { ReactNode } from "react";
import { CHALLENGE_RATINGS, formatChallengeRating } from "@/lib/rules/incarnum/vile-foe";

export function ChallengeRatingOptions({ prefix = "" }: { prefix?: string }): ReactNode {
  return CHALLENGE_RATINGS.map((cr) => (
    <option key={cr} value={cr}>
      {prefix + formatChallengeRating(cr)}
    </option>
  ));
}
