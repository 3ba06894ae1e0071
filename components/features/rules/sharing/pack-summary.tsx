import type { ReactNode } from "react";
import { PackDifferences } from "@/components/features/rules/pack-differences";
import { Hint } from "@/components/ui/card";
import { packChanges } from "@/lib/campaign/house/pack-changes";
import { packFileOf, packIn } from "@/lib/campaign/house/pack-file";
import type { PackFile } from "@/lib/campaign/schema/pack";
import { WHOLE_GAME } from "@/lib/rulebook/rulebook";
import { NO_PACK } from "@/lib/rules/pack/pack";

export function isAsWritten(file: PackFile): boolean {
  const { numbers, others } = packChanges(NO_PACK, packIn(file));
  const { settings } = packFileOf({ settings: { ...WHOLE_GAME.settings, ...file.settings }, rules: NO_PACK });
  return numbers.length + others.length === 0 && !settings;
}

export function packTitle(file: PackFile): string {
  return file.name || (isAsWritten(file) ? "The author’s rules" : "House rules");
}

export function PackSummary({ file }: { file: PackFile }): ReactNode {
  if (isAsWritten(file)) return <Hint>These are the rules as the author wrote them, with nothing added.</Hint>;
  return (
    <div className="grid grid-cols-1">
      <h2 className="eyebrow">What differs from the author’s rules</h2>
      <PackDifferences from={WHOLE_GAME} to={file} />
    </div>
  );
}
