import { useEffect, useState } from "react";
import { useCampaign } from "@/components/live/campaign";

const BUZZ_MS = [90, 60, 90];

/** Buzzes when a save, a Whisper or A Taste of Darkness begins to wait on one of this phone's characters. */
export function useBuzz(): void {
  const { prompts } = useCampaign().view;
  const [felt] = useState(() => new Set(prompts.map(({ id }) => id)));
  useEffect(() => {
    const fresh = prompts.filter(({ id, kind }) => !felt.has(id) && kind !== "request" && kind !== "split");
    for (const { id } of fresh) felt.add(id);
    // iPhones have no such function.
    if (fresh.length > 0) navigator.vibrate?.(BUZZ_MS);
  }, [prompts, felt]);
}
