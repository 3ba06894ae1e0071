export function backupTime({ backupAt }: { backupAt: string }): string {
  return new Date(backupAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/** "today", "yesterday" or "9 days ago", by the reader's calendar. */
export function copyAge(savedAt: number, now: number): string {
  const midnight = (time: number): number => new Date(time).setHours(0, 0, 0, 0);
  const days = Math.max(0, Math.round((midnight(now) - midnight(savedAt)) / 86_400_000));
  return new Intl.RelativeTimeFormat("en", { numeric: "auto" }).format(-days, "day");
}
