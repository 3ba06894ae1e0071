import { writeStored } from "@/components/ui/storage";
import { useStoredText } from "@/components/ui/use-stored-text";

/** Whether a player made their own character, or took one that may have been played for months. */
type Arrival = "made" | "took";

const keyOf = (path: string): string => `incarnum newcomer ${path}`;

/** Notes that this browser has just been given the seat at `path`. */
export function noteArrival(path: string, how: Arrival | null): void {
  writeStored(keyOf(path), how);
}

export function useArrival(path: string): Arrival | null {
  return useStoredText(keyOf(path)) as Arrival | null;
}
