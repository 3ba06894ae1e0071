"use client";

import { type ReactNode, useCallback, useRef, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Action } from "@/components/ui/action";
import { Button } from "@/components/ui/button";
import { deferred } from "@/components/ui/deferred";
import type { EntryView } from "@/lib/campaign/schema/view";
import { isResultFor } from "./last-result";

const AmendDialog = deferred(() => import("./amend").then((module) => module.AmendDialog));

interface Props {
  entry: EntryView;
  characterId: string;
  /** Whether to offer Amend, if the entry allows it. */
  amendable?: boolean;
}

/** A player's ways to put an entry right. The DM has their own, in the log. */
export function Fixes({ entry, characterId, amendable = true }: Props): ReactNode {
  const { view, send } = useCampaign();
  const [amending, setAmending] = useState(false);
  const wasTapped = useRef(false);
  // The request's own line and card arrive above, and can push this off the screen.
  const keepInView = useCallback((status: HTMLElement | null): void => {
    if (wasTapped.current) status?.scrollIntoView({ block: "nearest" });
  }, []);
  if (view.role === "dm" || entry.undoneBy || entry.type === "undo" || !isResultFor(entry, characterId)) return null;
  const hasAsked = (asks: string): boolean =>
    view.prompts.some(
      (prompt) =>
        prompt.kind === "request" &&
        prompt.characterId === characterId &&
        prompt.version === entry.version &&
        prompt.asks === asks,
    );
  const asked = (what: string): ReactNode => (
    <span ref={keepInView} role="status" className="shrink-0 scroll-my-24 px-1 py-1.5 text-sm text-holy">
      {what} requested
    </span>
  );
  return (
    <>
      {hasAsked("amend") && asked("Amend")}
      {amendable && !hasAsked("amend") && entry.amendable && (
        <Button
          variant="ghost"
          className="px-2.5 text-sm"
          onClick={() => {
            wasTapped.current = true;
            setAmending(true);
          }}
        >
          Amend result
        </Button>
      )}
      {hasAsked("undo") ? (
        asked("Undo")
      ) : (
        <Action
          variant="ghost"
          className="-mr-1 px-2.5 text-sm"
          run={() => {
            wasTapped.current = true;
            return send({ type: "askDm", characterId, asks: "undo", version: entry.version });
          }}
        >
          Ask to undo
        </Action>
      )}
      {amending && <AmendDialog entry={entry} onClose={() => setAmending(false)} />}
    </>
  );
}
