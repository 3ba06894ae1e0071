import type { ReactNode } from "react";
import type { PackLibrary } from "@/lib/campaign/schema/library";
import { arrivalsIn } from "@/lib/packs/library";
import { counted, isolated } from "@/lib/words/terms";
import { Difference } from "./pack-differences";

/** Lines for `PackDifferences`: what a pack adds to the library, and what of `own` it replaces. */
export function LibraryDifferences({ own = {}, added }: { own?: PackLibrary; added?: PackLibrary }): ReactNode {
  const listed = (names: string[]): string => names.map(isolated).join(", ");
  return arrivalsIn(own, added).map(({ shelf, joining, replaced }) => (
    <Difference key={shelf} what={counted(joining.length + replaced.length, shelf.slice(0, -1))}>
      {listed(joining)}
      {replaced.length > 0 && <b className="block text-blood">Replaces your own: {listed(replaced)}</b>}
    </Difference>
  ));
}
