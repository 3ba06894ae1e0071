import { z } from "zod";
import { runChild } from "./child";

const campaignSchema = z.object({
  id: z.string(),
  name: z.string(),
  version: z.int(),
  /** What is wrong with it, as the end of a sentence. */
  damage: z.string().optional(),
});
export const contentsSchema = z.object({ campaigns: z.array(campaignSchema), damage: z.array(z.string()) });

export type Campaign = z.infer<typeof campaignSchema>;
/** What a database holds. `damage` has a sentence for each fault that cannot be put down to one of its campaigns. */
export type Contents = z.infer<typeof contentsSchema>;

export function wholeCampaigns({ campaigns }: Contents): Campaign[] {
  return campaigns.filter(({ damage }) => !damage);
}

/** A sentence for everything that is wrong. */
export function describeDamage({ campaigns, damage }: Contents): string[] {
  return [...campaigns.flatMap((each) => (each.damage ? `"${each.name}" is damaged: ${each.damage}.` : [])), ...damage];
}

/** Whether both lists have the same campaigns, each as far along. */
export function areLevel(these: Campaign[], those: Campaign[]): boolean {
  const hasMatch = ({ id, version }: Campaign): boolean => those.some((it) => it.id === id && it.version === version);
  return these.length === those.length && these.every(hasMatch);
}

export interface Inspection {
  /** A backup to unpack into the directory first. */
  archive?: string;
  /** A campaign to write to a file, if it is whole. */
  copyOut?: { campaignId: string; file: string };
}

/** Opens a database that no server is using, migrates it, and reads all of it. Rejects if it will not open. */
export async function inspect(directory: string, inspection: Inspection = {}): Promise<Contents> {
  return contentsSchema.parse(JSON.parse(await runChild("inspect", directory, JSON.stringify(inspection))));
}
