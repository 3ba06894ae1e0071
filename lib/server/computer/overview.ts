import "server-only";
import { ordered } from "@/lib/campaign/state";
import type { BackupsOverview, ComputerOverview, KeptCampaign } from "@/lib/protocol/computer";
import { isDemo } from "@/lib/protocol/demo";
import type { BackupFiles, Computer } from "@/lib/protocol/host";
import { listCampaigns } from "@/lib/server/campaigns/campaigns";
import { anyoneMayStart, chosenPassphrase, host, publicOrigin } from "@/lib/server/config";
import { attempt } from "@/lib/server/http/results";
import { load } from "@/lib/server/store/store";
import { backupTime } from "@/lib/words/backup-time";
import { entryCount } from "@/lib/words/entry-count";

async function describeCampaign(id: string): Promise<Pick<KeptCampaign, "about" | "version">> {
  const found = await attempt(() => load(id));
  if (!found.ok) return { about: found.error.message };
  const { state, version } = found.value;
  const party = ordered(state.characters).filter(({ retired, npc }) => !retired && !npc);
  const names = party.map(({ name }) => name).join(", ");
  const about = [`Day ${state.table.day}`, entryCount(version), names].filter(Boolean).join(" · ");
  return host()?.backupWarning?.(id) ? { about } : { about, version };
}

async function keptCampaigns(): Promise<KeptCampaign[] | null> {
  const listed = await attempt(() => listCampaigns({}));
  if (!listed.ok) return null;
  const campaigns: KeptCampaign[] = [];
  // One at a time, so that a table's taps get their turn between them.
  for (const { id, name } of listed.value.filter(({ id }) => !isDemo(id)))
    campaigns.unshift({ id, name, ...(await describeCampaign(id)) });
  return campaigns;
}

async function backupsOverview(backups: BackupFiles): Promise<BackupsOverview> {
  const files = (await backups.list()).map((file) => ({ ...file, time: backupTime({ backupAt: file.takenAt }) }));
  return { folder: backups.folder, troubles: backups.troubles(), files };
}

export async function overviewOf({ localOrigin, tunnel, data, backups }: Computer): Promise<ComputerOverview> {
  return {
    campaigns: await keptCampaigns(),
    addresses: { local: localOrigin, lan: host()?.lanOrigin() ?? null, online: publicOrigin() },
    passphrase: anyoneMayStart() ? null : (chosenPassphrase() ?? host()?.madePassphrase ?? null),
    tunnel: tunnel.status(),
    data,
    backups: backups ? await backupsOverview(backups) : null,
  };
}
