import { useEffect, useState } from "react";
import type { PackFile } from "@/lib/campaign/schema/pack";
import { packedIn } from "@/lib/packs/address";
import { readPackLink } from "@/lib/packs/sharing";
import { isRefusal, orRefusal } from "@/lib/refusal";

export type Opened = { file: PackFile } | { problem: string };

export function opened(read: () => PackFile): Opened {
  const file = orRefusal(read);
  return isRefusal(file) ? { problem: file.message } : { file };
}

/** The pack in this page's fragment: null if there is none, and undefined until the browser has looked. */
export function useLinkedPack({ once = false } = {}): { linked: Opened | null | undefined; forget(): void } {
  const [linked, setLinked] = useState<Opened | null>();
  useEffect(() => {
    function look(): void {
      const { hash, pathname } = location;
      const hasPack = packedIn(hash) !== null;
      setLinked((before) => (hasPack ? opened(() => readPackLink(hash)) : (before ?? null)));
      // Or a reload would offer it again, over whatever was made of it.
      if (hasPack && once) history.replaceState(history.state, "", pathname);
    }
    look();
    addEventListener("hashchange", look);
    return () => removeEventListener("hashchange", look);
  }, [once]);
  return { linked, forget: () => setLinked(null) };
}
