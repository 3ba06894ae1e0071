import { useEffect, useState } from "react";
import { useCampaign } from "@/components/live/campaign";

/** Two of the panel's polls. By then the server's list has any new device that stayed. */
const NEWCOMER_MS = 60_000;

export type Presence = "Online" | "Not online" | null;

/**
 * Whether a seat's device is here, or null until the server has first said. Its list comes only with a poll, so a seat
 * that has just joined counts as online without it.
 */
export function usePresence(): (seatId: string) => Presence {
  const { view, online } = useCampaign();
  const seats = JSON.stringify(view.dm?.seats.map(({ id }) => id) ?? []);
  const [earlier, setEarlier] = useState<string[]>(() => JSON.parse(seats));
  useEffect(() => {
    const timer = setTimeout(() => setEarlier(JSON.parse(seats)), NEWCOMER_MS);
    return () => clearTimeout(timer);
  }, [seats]);

  return (seatId) => {
    if (online.includes(seatId) || !earlier.includes(seatId)) return "Online";
    // A list from the server always has the DM who asked for it.
    return online.length > 0 ? "Not online" : null;
  };
}
