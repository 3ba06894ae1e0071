import type { View } from "@/lib/campaign/schema/view";

/** Names the rules by which a viewer reads the log. When it changes, entries already read may look different. */
export function sightOf({ settings, reveals, seat }: View): string {
  return `${settings.bandsOnly} ${reveals} ${seat?.characterIds ?? ""}`;
}
