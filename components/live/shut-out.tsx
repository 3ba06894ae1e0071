import type { ReactNode } from "react";
import { Notice } from "@/components/art/notice";
import type { SyncState } from "@/lib/live/sync";
import type { Restore } from "@/lib/protocol/wire";
import { backupTime } from "@/lib/words/backup-time";
import { termsOf } from "@/lib/words/terms";
import { Refused } from "./refused";

/** In place of a screen whose campaign, seat or link is gone. The screen comes back by itself if they do. */
export function ShutOut({ state: { reach, failure, epoch, view } }: { state: SyncState }): ReactNode {
  const { dm } = termsOf(view.settings);
  const isBoard = view.role === "spectator";
  const restore = failure?.details?.restore as Restore | undefined;
  if (restore && restore.epoch > epoch) {
    const lacking = reach === "deleted" ? "This campaign" : isBoard ? "This board link" : "This device’s seat";
    return (
      <Notice title="The table went back to a backup">
        The backup is of {backupTime(restore)}, and what was made after that is gone. {lacking} is not there now.{" "}
        {reach === "deleted"
          ? "Whoever runs the server can take the restore back."
          : `Ask the ${dm} for a link to come back in.`}
      </Notice>
    );
  }
  if (reach === "deleted") return <Notice title="This campaign is gone">The {dm} has deleted it.</Notice>;
  if (failure && view.role !== "spectator") return <Refused status={401} error={failure} seat={view.role} />;
  return <Notice title="This board link was replaced">Ask the {dm} for a link to come back in.</Notice>;
}
