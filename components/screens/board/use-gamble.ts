import { useEffect, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { useSignal } from "@/components/live/use-signal";
import type { CharacterView } from "@/lib/campaign/schema/view";
import type { Gamble, GambleSignal } from "@/lib/protocol/gamble";
import { GAMBLE_LASTS_MS } from "@/lib/show/timing";

export interface Weighing extends Gamble {
  who: CharacterView;
}

/**
 * The risky cast that a player last began to consider. `open` is null once it is withdrawn, rolled, veiled or stale.
 * `weigher` is the caster's id, kept for one entry more so that the roll is staged as the gamble's answer.
 */
export function useGamble(): { weigher: string | undefined; open: Weighing | null } {
  const { view, version, entries } = useCampaign();
  const [signal, setSignal] = useState<GambleSignal | null>(null);
  useSignal<GambleSignal>("gamble", (heard) =>
    setSignal((now) => (heard.gamble ? heard : now?.characterId === heard.characterId ? null : now)),
  );
  useEffect(() => {
    const timer = setTimeout(() => setSignal(null), GAMBLE_LASTS_MS);
    return () => clearTimeout(timer);
  }, [signal]);

  const who = view.characters.find(({ id }) => id === signal?.characterId);
  if (!signal?.gamble || !who) return { weigher: undefined, open: null };
  const later = entries.filter((entry) => entry.version > signal.version);
  const since = later.filter(({ events }) => events.some((event) => event.who?.id === who.id));
  // The board is never told of a Freeze or a Hold, after which it would hear neither the roll nor a withdrawal. So any
  // change that it may not read ends the gamble.
  const missedAny = version - signal.version > later.length;
  const open = since.length === 0 && !missedAny && who.incarnum !== null;
  return { weigher: since.length <= 1 ? who.id : undefined, open: open ? { ...signal.gamble, who } : null };
}
