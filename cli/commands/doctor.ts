import { openBackend, type Storage } from "../../supabase/local/backend";
import { describeDamage, inspect } from "../../supabase/local/database/contents";
import { claimFolder, type DataFolder, dataFolder } from "../../supabase/local/database/folder";
import { Problem } from "../../supabase/local/problem";
import { GO_BACK } from "../doctor/campaigns";
import { describeFinding, type Finding } from "../doctor/finding";
import { examineBackend, examineProject } from "../doctor/servers";
import type { Settings } from "../settings";

export async function doctor({ source }: Settings): Promise<void> {
  let failures = 0;
  for await (const finding of source.kind === "supabase" ? examineProject(source) : examineLocal(source)) {
    console.log(describeFinding(finding));
    if (finding.faults.length > 0) failures++;
  }
  if (failures > 0) throw new Problem(`\n${failures} ${failures === 1 ? "check" : "checks"} failed.`);
  console.log("\nAll is well.");
}

async function* examineLocal(storage: Storage): AsyncGenerator<Finding> {
  const backend = await openBackend(storage);
  try {
    yield* examineBackend(backend);
  } finally {
    await backend.close();
  }
  if (storage.kind === "embedded") yield await examineFiles(dataFolder(storage.dataDir));
}

async function examineFiles(folder: DataFolder): Promise<Finding> {
  const release = await claimFolder(folder);
  const damage = describeDamage(await inspect(folder.database).finally(release));
  return { claim: "The database is fit to back up", faults: damage.map((fault) => ({ fault, fix: GO_BACK })) };
}
