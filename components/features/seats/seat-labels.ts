/** Three letters that a device and the DM's panel both show, so that the two can be matched aloud. */
export function markOf(seat: { id: string }): string {
  return seat.id.slice(-3).toUpperCase();
}

export function shortTime(at: string): string {
  return new Date(at).toLocaleString([], { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });
}
