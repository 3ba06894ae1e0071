import type { Computer, Tunnel } from "../../lib/protocol/host";
import type { Project } from "../../lib/server/project";
import type { Backend } from "../../supabase/local/backend";
import { dataFolder } from "../../supabase/local/database/folder";
import type { Finding } from "../doctor/finding";
import { backupFiles } from "../restore/backup-files";
import { describeSource, type Settings } from "../settings";

/** Time for the reply to Quit to be sent before the server stops. */
const QUIT_DELAY_MS = 300;

interface Running {
  source: Settings["source"];
  project: Project;
  backend: Backend | undefined;
  localOrigin: string;
  tunnel: Tunnel;
}

/** What this computer's page can see and do. */
export function thisComputer({ source, project, backend, localOrigin, tunnel }: Running): Computer {
  const backups = backend?.backups;
  return {
    data: describeSource(source),
    localOrigin,
    tunnel,
    backups: source.kind === "embedded" && backups ? backupFiles(dataFolder(source.dataDir), backups) : undefined,
    async examine() {
      const { examineBackend, examineProject } = await import("../doctor/servers");
      const findings: Finding[] = [];
      for await (const finding of backend ? examineBackend(backend) : examineProject(project)) findings.push(finding);
      return findings;
    },
    // Not process.kill, which on Windows ends a process without running its handlers.
    quit: () => void setTimeout(() => process.emit("SIGTERM"), QUIT_DELAY_MS),
  };
}
