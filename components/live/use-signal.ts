import { useCampaign } from "./campaign";
import { useEvent } from "./use-event";

/** Hears a Realtime event that is not stored. It may be lost, and a public topic carries none. */
export function useSignal<Payload>(event: string, onSignal: (payload: Payload) => void): void {
  useEvent(useCampaign().connection.signals, event, onSignal);
}
