import type { ReactNode } from "react";
import { LibraryDifferences } from "@/components/features/rules/library-differences";
import { PackDifferences } from "@/components/features/rules/pack-differences";
import { Hint } from "@/components/ui/card";
import { packChanges } from "@/lib/campaign/house/pack-changes";
import { packIn } from "@/lib/campaign/house/pack-file";
import type { PackLibrary } from "@/lib/campaign/schema/library";
import type { PackFile } from "@/lib/campaign/schema/pack";
import { newTo } from "@/lib/packs/library";
import { departures } from "@/lib/packs/take-pack";
import { WHOLE_GAME } from "@/lib/rulebook/rulebook";
import { NO_PACK } from "@/lib/rules/pack/pack";

export function isAsWritten(file: PackFile): boolean {
  const { numbers, others } = packChanges(NO_PACK, packIn(file));
  const rulings = Object.keys(departures(file.settings));
  return numbers.length + others.length + rulings.length === 0 && !file.by && !file.about && !newTo({}, file.library);
}

export function packTitle(file: PackFile): string {
  return file.name || (isAsWritten(file) ? "The author’s rules" : "House rules");
}

/** `own` is the library that the pack's would join. */
export function PackSummary({ file, own }: { file: PackFile; own?: PackLibrary }): ReactNode {
  if (isAsWritten(file)) return <Hint>These are the rules as the author wrote them, with nothing added.</Hint>;
  return (
    <div className="grid grid-cols-1">
      <h2 className="eyebrow">What differs from the author’s rules</h2>
      <PackDifferences from={WHOLE_GAME} to={file}>
        <LibraryDifferences own={own} added={file.library} />
      </PackDifferences>
    </div>
  );
}
