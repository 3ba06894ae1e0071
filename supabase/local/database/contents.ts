import { z } from "zod";
import { printable } from "../problem";
import { runChild } from "./child";
import type { Superuser } from "./database";
import { checkFormat } from "./folder";

const campaignSchema = z.object({ id: z.string(), name: z.string(), version: z.int() });
export const contentsSchema = z.object({ campaigns: z.array(campaignSchema), damage: z.array(z.string()) });

export type Campaign = z.infer<typeof campaignSchema>;
/** What a database holds, with a sentence for each thing wrong with it. */
export type Contents = z.infer<typeof contentsSchema>;

export async function listCampaigns(database: Superuser): Promise<Campaign[]> {
  const found = await database.sql<Campaign>(`
    select c.id, coalesce(r.data->>'name', c.id::text) as name, c.version
    from public.campaigns c left join public.records r on r.campaign_id = c.id and r.kind = 'table'
    where c.whole order by c.created_at, c.id`);
  return found.map((campaign) => ({ ...campaign, name: printable(campaign.name) }));
}

export async function damageToCampaigns(database: Superuser, campaigns: Campaign[]): Promise<string[]> {
  const damage: string[] = [];
  for (const { id, name } of campaigns) {
    const [found] = await database.sql<{ fault: string | null }>("select public.check_campaign($1) as fault", [id]);
    if (found?.fault) damage.push(`"${name}" is damaged: ${found.fault}.`);
  }
  const orphans = await database.sql<{ name: string }>(`
    select data->>'name' as name from public.records r
    where kind = 'table' and (select id from public.campaigns where id = r.campaign_id) is null`);
  return [
    ...damage,
    ...orphans.map(({ name }) => `"${printable(name)}" is damaged: it is missing from the list of campaigns.`),
  ];
}

/** Opens a database that no server is using, migrates it, and reads all of it. Rejects if it will not open. */
export async function inspect(directory: string): Promise<Contents> {
  await checkFormat(directory);
  return contentsSchema.parse(JSON.parse(await runChild("inspect", directory)));
}
