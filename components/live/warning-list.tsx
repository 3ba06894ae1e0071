"use client";

import { type ReactNode, useMemo } from "react";
import type { Command } from "@/lib/campaign/schema/commands";
import type { Chances } from "@/lib/risk/chances";
import { moveOdds } from "@/lib/risk/move-odds";
import { warningsOf } from "@/lib/risk/warnings";
import { useCampaign } from "./campaign";

/** Counted again only when the table or the command changes, and not each time that a form is drawn. */
export function useMoveOdds(command: Command): Chances[] {
  const { view } = useCampaign();
  const written = JSON.stringify(command);
  return useMemo(() => moveOdds(view, JSON.parse(written)), [view, written]);
}

/** A move's warnings, in the words that its question uses. They can stand in a window, or on the move's own button. */
export function WarningList({ command }: { command: Command }): ReactNode {
  const warnings = warningsOf(useCampaign().view, command, useMoveOdds(command));
  if (warnings.length === 0) return null;
  return (
    <b className="grid gap-0.5 text-left text-sm text-blood">
      {warnings.map(({ text }) => (
        <span key={text}>{text} </span>
      ))}
    </b>
  );
}
