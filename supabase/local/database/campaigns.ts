import { printable } from "../problem";
import type { Campaign, Contents } from "./contents";
import type { Superuser } from "./database";

/** Names are read one by one, so that a campaign whose records cannot be read does not hide the others. */
export async function listCampaigns(database: Superuser): Promise<Campaign[]> {
  // Format 0 is the doctor's trial, which lasts a moment and has no records.
  const rows = await database.sql<Omit<Campaign, "name">>(
    "select id, version from public.campaigns where whole and format > 0 order by created_at, id",
  );
  const campaigns: Campaign[] = [];
  for (const { id, version } of rows) {
    const [table] = await database
      .sql<{ name: string | null }>(
        "select data->>'name' as name from public.records where campaign_id = $1 and kind = 'table'",
        [id],
      )
      .catch(() => []);
    campaigns.push({ id, name: printable(table?.name ?? id), version });
  }
  return campaigns;
}

/** Reads every campaign's log and records through. */
export async function checkCampaigns(database: Superuser): Promise<Contents> {
  const campaigns: Campaign[] = [];
  for (const campaign of await listCampaigns(database)) {
    const [found] = await database.sql<{ fault: string | null }>("select public.check_campaign($1) as fault", [
      campaign.id,
    ]);
    campaigns.push(found?.fault ? { ...campaign, damage: found.fault } : campaign);
  }
  const orphans = await database
    .sql<{ name: string }>(`
      select data->>'name' as name from public.records r
      where kind = 'table' and (select id from public.campaigns where id = r.campaign_id) is null`)
    .catch((error: unknown) => {
      // This reads the damaged campaign's records again.
      if (campaigns.some(({ damage }) => damage)) return [];
      throw error;
    });
  const damage = orphans.map(
    ({ name }) => `"${printable(name)}" is damaged: it is missing from the list of campaigns.`,
  );
  return { campaigns, damage };
}
