export function backupTime({ backupAt }: { backupAt: string }): string {
  return new Date(backupAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
