"use client";

import { type ReactNode, useMemo } from "react";
import { Disclosure, Hint } from "@/components/ui/card";
import type { Command } from "@/lib/campaign/schema/commands";
import type { View } from "@/lib/campaign/schema/view";
import { NO_STAKES, type Stakes, stakesOf } from "@/lib/risk/risk";
import { type Warning, warningsOf } from "@/lib/risk/warnings";
import { useCampaign } from "./campaign";

let last: { view: View; asked: string; stakes: Stakes } | undefined;

/** Keeps its last answer, since a tap asks for the very odds that its form shows, and must not wait for a recount. */
export function stakesShown(view: View, command: Command, waiting: readonly Command[] = []): Stakes {
  const asked = JSON.stringify([command, waiting]);
  if (last?.view !== view || last.asked !== asked) last = { view, asked, stakes: stakesOf(view, command, waiting) };
  return last.stakes;
}

/** Counted again only when the table or the command changes, and not each time that a form is drawn. */
export function useStakes(command: Command | null, waiting?: readonly Command[]): Stakes {
  const { view } = useCampaign();
  const written = JSON.stringify(command);
  return useMemo(() => {
    const same: Command | null = JSON.parse(written);
    return same ? stakesShown(view, same, waiting) : NO_STAKES;
  }, [view, written, waiting]);
}

export function Warnings({ warnings }: { warnings: Warning[] }): ReactNode {
  if (warnings.length === 0) return null;
  return (
    <b className="grid gap-0.5 text-left text-sm text-blood">
      {warnings.map(({ text }) => (
        <span key={text}>{text} </span>
      ))}
    </b>
  );
}

interface Props {
  command: Command;
  waiting?: readonly Command[];
  /** Offers the chances as fractions too. */
  exactly?: boolean;
}

/** A command's warnings, which keep up with the table. They can stand in a question, a window or a button. */
export function WarningList({ command, waiting, exactly }: Props): ReactNode {
  const warnings = warningsOf(useStakes(command, waiting));
  const fractions = exactly ? warnings.flatMap((warning) => warning.exactly ?? []) : [];
  return (
    <>
      <Warnings warnings={warnings} />
      {fractions.length > 0 && (
        <Disclosure summary="Exact odds">
          <Hint>{fractions.join(" ")}</Hint>
        </Disclosure>
      )}
    </>
  );
}
