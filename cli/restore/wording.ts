import { type Campaign, type Contents, describeDamage } from "../../supabase/local/database/contents";
import type { Copy } from "./copies";

const LISTED_CAMPAIGNS = 5;

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

const entries = (count: number): string => counted(count, "entry", "entries");

export function timeOf({ takenAt }: Copy): string {
  const time = takenAt.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });
  return takenAt.getTime() > Date.now() + 60_000 ? `${time} (by a wrong clock)` : time;
}

export function describeCopy(copy: Copy, contents: Contents): string {
  const { campaigns } = contents;
  const held = campaigns.slice(0, LISTED_CAMPAIGNS).map(({ name, version }) => `${name} (${entries(version)})`);
  if (campaigns.length > held.length) held.push(`and ${campaigns.length - held.length} more`);
  const lines = [...(held.length > 0 ? [held.join(", ")] : []), ...describeDamage(contents)];
  return [`  ${copy.name}  ${timeOf(copy)}`, ...(lines.length > 0 ? lines : ["No campaigns"])].join("\n      ");
}

export function droppedBy(now: Campaign[], then: Campaign[]): Campaign[] {
  return now.filter(({ id }) => !then.some((kept) => kept.id === id));
}

/** What becomes of each campaign, in the database as it is now or in the one that would replace it. */
export function describeChanges(now: Campaign[] | undefined, then: Campaign[]): string[] {
  return [
    ...then.map(({ id, name, version }) => {
      const current = now?.find((campaign) => campaign.id === id)?.version;
      if (current === undefined) return `  ${name}: comes back, with ${entries(version)}`;
      if (current > version) return `  ${name}: loses ${current - version} of its ${entries(current)}`;
      return `  ${name}: has ${entries(version)}, ${current === version ? "as it has now" : `where it now has ${current}`}`;
    }),
    ...droppedBy(now ?? [], then).map(({ name, version }) => `  ${name}: IS DROPPED, with its ${entries(version)}`),
  ];
}
