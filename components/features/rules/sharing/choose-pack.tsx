"use client";

import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import type { PackFile } from "@/lib/campaign/schema/pack";
import { PackPicker } from "./pack-picker";
import { PackSummary, packTitle } from "./pack-summary";

export function ChoosePack({ onChoose, onClose }: { onChoose(file: PackFile): void; onClose(): void }): ReactNode {
  const [picked, setPicked] = useState<PackFile | null>(null);
  return (
    <Dialog
      title={picked ? packTitle(picked) : "House rules"}
      description={picked ? undefined : "You can change any of it later, on the rules page."}
      onClose={onClose}
    >
      {picked ? (
        <>
          <PackSummary file={picked} />
          <div className="grid grid-cols-2 gap-2">
            <Button variant="primary" onClick={() => onChoose(picked)}>
              Use these rules
            </Button>
            <Button onClick={() => setPicked(null)}>Look at others</Button>
          </div>
        </>
      ) : (
        <PackPicker onPick={setPicked} />
      )}
    </Dialog>
  );
}
