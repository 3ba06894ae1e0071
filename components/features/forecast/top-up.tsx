"use client";

import type { ReactNode } from "react";
import { Checkbox } from "@/components/ui/input";
import { parseStored, readStored } from "@/components/ui/storage";
import { useDraft } from "@/components/ui/use-draft";

/** Whether adopting a higher maximum gives everyone the difference. The forecast and Adopt share the one choice. */
export function useTopUp(): { topUp: boolean; setTopUp(on: boolean): void; topsUp(): boolean } {
  const [topUp, setTopUp, , storedAs] = useDraft("top up", true);
  // `topsUp` is for after a wait, when the box may have been changed.
  return { topUp, setTopUp, topsUp: () => parseStored<boolean>(readStored(storedAs)) ?? true };
}

export function TopUp(): ReactNode {
  const { topUp, setTopUp } = useTopUp();
  return (
    <Checkbox checked={topUp} onChange={setTopUp}>
      Give everyone the difference, where their maximum rises
    </Checkbox>
  );
}
