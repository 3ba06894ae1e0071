import type { Backup } from "./catalogue";
import { wholeCampaigns } from "./contents";

const KEEP_LATEST = 8;
const KEEP_DAYS = 14;
const KEEP_FOR_DELETED = 8;
/** How many are kept at most, while no campaign is deleted. */
export const BACKUPS_KEPT = KEEP_LATEST + KEEP_DAYS;

const idsWholeIn = ({ note }: Backup): string[] => (note ? wholeCampaigns(note).map(({ id }) => id) : []);
const dayOf = ({ name }: Backup): string => name.slice(0, 10);

/** The backups that may go. One known to hold no whole campaign takes no other's place, and is left alone. */
export function expiredBackups(lastTakenFirst: Backup[]): Backup[] {
  const backups = lastTakenFirst.filter((backup) => !backup.note || idsWholeIn(backup).length > 0);
  // Days are counted only if they have a backup, so a long break between sessions expires nothing.
  const days = [...new Set(backups.map(dayOf))].slice(0, KEEP_DAYS);
  const recent = backups.filter((backup) => days.includes(dayOf(backup)));
  const lastWholeCopy = (id: string): Backup | undefined => backups.find((backup) => idsWholeIn(backup).includes(id));
  const present = backups[0]?.note?.campaigns.map(({ id }) => id) ?? [];
  const deleted = recent.flatMap(idsWholeIn).filter((id) => !present.includes(id));

  const kept = new Set([
    ...backups.slice(0, KEEP_LATEST),
    ...days.map((day) => backups.find((backup) => dayOf(backup) === day)),
    // However long damage goes unmended, there is a backup from before it.
    ...present.map(lastWholeCopy),
    backups.find(({ note }) => note?.damage.length === 0),
    ...[...new Set(deleted.map(lastWholeCopy))].slice(0, KEEP_FOR_DELETED),
    backups.find(({ note }) => note?.beforeUpgrade),
  ]);
  return backups.filter((backup) => !kept.has(backup));
}
