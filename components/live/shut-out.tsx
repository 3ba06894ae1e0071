import type { ReactNode } from "react";
import { Notice } from "@/components/art/notice";
import type { SyncState } from "@/lib/live/sync";
import type { Restore } from "@/lib/protocol/wire";
import { backupTime } from "@/lib/words/backup-time";
import { termsOf } from "@/lib/words/terms";
import { type Laptop, Refused } from "./refused";
import { TvCodeForm } from "./tv-code-form";

const WENT_BACK = "The table went back to a backup";

/** In place of a screen whose campaign, seat or link is gone. The screen comes back by itself if they do. */
export function ShutOut({ state, laptop }: { state: SyncState; laptop?: Laptop }): ReactNode {
  const { reach, failure, epoch, view } = state;
  const { dm } = termsOf(view.settings);
  const restore = failure?.details?.restore as Restore | undefined;
  const wentBack =
    restore &&
    restore.epoch > epoch &&
    `The backup is of ${backupTime(restore)}, and what was made after that is gone.`;
  if (reach === "deleted") {
    if (!wentBack) return <Notice title="This campaign is gone">The {dm} has deleted it.</Notice>;
    return (
      <Notice title={WENT_BACK}>
        {wentBack} This campaign is not there now. Whoever runs the server can take the restore back.
      </Notice>
    );
  }
  if (failure && view.role !== "spectator") {
    const message = wentBack ? `${wentBack} This device’s seat is not there now.` : failure.message;
    const title = wentBack ? WENT_BACK : undefined;
    return <Refused status={401} error={{ ...failure, message }} seat={view.role} title={title} laptop={laptop} />;
  }
  // Only the board itself may be shown in a frame, so there the form would lead nowhere.
  const form = window.self === window.top && <TvCodeForm />;
  return (
    <Notice title={wentBack ? WENT_BACK : "This board link was replaced"} action={form}>
      {wentBack && `${wentBack} This board link is not there now. `}
      Ask the {dm} for {form ? "a TV code" : "the new link"}.
    </Notice>
  );
}
