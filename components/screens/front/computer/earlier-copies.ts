import type { BackupsOverview } from "@/lib/protocol/computer";

export interface EarlierCopies {
  id: string;
  name: string;
  /** Latest first. Of backups that hold it with no play between them, only the latest is here. */
  copies: { backup: string; time: string; version: number }[];
}

/** Each campaign that some backup holds whole, under its latest name. */
export function earlierCopies(files: BackupsOverview["files"]): EarlierCopies[] {
  const campaigns = new Map<string, EarlierCopies>();
  for (const { name: backup, time, campaigns: held } of files) {
    for (const { id, name, version, damage } of held ?? []) {
      if (damage) continue;
      const campaign = campaigns.get(id) ?? { id, name, copies: [] };
      if (campaign.copies.at(-1)?.version !== version) campaign.copies.push({ backup, time, version });
      campaigns.set(id, campaign);
    }
  }
  return [...campaigns.values()];
}

/** The latest copy that would change anything. `now` is the campaign's version, if it is here and whole. */
export function likeliest({ copies }: EarlierCopies, now?: number): EarlierCopies["copies"][number] | undefined {
  return copies.find(({ version }) => version !== now) ?? copies[0];
}
