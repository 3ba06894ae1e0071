import type { Project } from "../../lib/server/project";
import { openBackend } from "../../supabase/local/backend";
import { serveOnLoopback } from "../../supabase/local/loopback";
import { Problem } from "../../supabase/local/problem";
import { examine } from "../doctor/examine";
import { describeFinding } from "../doctor/finding";
import type { Settings } from "../settings";

const PATIENCE_MS = 15_000;

export async function doctor({ source }: Settings): Promise<void> {
  if (source.kind === "supabase") return report(source);
  const backend = await openBackend(source);
  const loopback = await serveOnLoopback(backend);
  try {
    await report({ url: loopback.url, publishableKey: backend.publishableKey, secretKey: backend.secretKey });
  } finally {
    await loopback.close();
    await backend.close();
  }
}

async function report(project: Project): Promise<void> {
  const isPrivate = process.env.INCARNUM_REALTIME !== "public";
  let failures = 0;
  for await (const finding of examine(project, { isPrivate, patienceMs: PATIENCE_MS })) {
    console.log(describeFinding(finding));
    if (finding.faults.length > 0) failures++;
  }
  if (failures > 0) throw new Problem(`\n${failures} ${failures === 1 ? "check" : "checks"} failed.`);
  console.log("\nAll is well.");
}
