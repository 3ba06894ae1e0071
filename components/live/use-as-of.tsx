import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { useCampaign } from "./campaign";

/**
 * The version for a page that reads the whole ledger, which is too slow to do after every command. It moves on only
 * after an undo or an amendment, or by the button, which is there while the page is behind.
 */
export function useAsOf(): [asOf: number, button: ReactNode] {
  const { version, entries } = useCampaign();
  const [asOf, setAsOf] = useState(version);
  if (entries.some((entry) => entry.undoes && entry.version > asOf) && version > asOf) setAsOf(version);
  const button = version !== asOf && (
    <Button size="sm" variant="primary" onClick={() => setAsOf(version)}>
      Bring up to date
    </Button>
  );
  return [asOf, button];
}
