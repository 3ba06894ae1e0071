import type { View } from "@/lib/campaign/schema/view";

/** A key for all that decides what a viewer may read in the log. When it changes, the log must be fetched again. */
export function sightOf({ settings, reveals, seat }: View): string {
  return `${settings.bandsOnly} ${reveals} ${seat?.characterIds ?? ""}`;
}
