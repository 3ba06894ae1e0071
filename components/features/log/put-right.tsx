"use client";

import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Action } from "@/components/ui/action";
import { Button } from "@/components/ui/button";
import type { EntryView } from "@/lib/campaign/schema/view";
import { AmendDialog } from "./amend";

/** For the controls under an entry: small beside a mouse, and a full target under a thumb. */
export const UNDER_ENTRY = { variant: "ghost", size: "sm", className: "min-h-7 px-2 pointer-coarse:min-h-11" } as const;

/** The DM's Amend and Undo, for an entry as `logOf` or `storyOf` gives it. Anyone else gets nothing. */
export function PutRight({ entry }: { entry: EntryView }): ReactNode {
  const { view, send } = useCampaign();
  const [amending, setAmending] = useState(false);
  // A request is answered under Waiting. Beside "Asks for an undo", an Undo would pass for a yes.
  if (view.role !== "dm" || entry.undoneBy || entry.type === "askDm") return null;
  return (
    <>
      {entry.amendable && (
        <Button {...UNDER_ENTRY} onClick={() => setAmending(true)}>
          Amend
        </Button>
      )}
      {entry.undoable && (
        <Action {...UNDER_ENTRY} run={() => send({ type: "undo", version: entry.version, replay: true })}>
          Undo
        </Action>
      )}
      {amending && <AmendDialog entry={entry} onClose={() => setAmending(false)} />}
    </>
  );
}
