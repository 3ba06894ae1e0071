"use client";

import { memo, type ReactNode } from "react";
import { useSettings } from "@/components/live/campaign";
import { Hint } from "@/components/ui/card";
import type { EntryView } from "@/lib/campaign/schema/view";
import { cn } from "@/lib/cn";
import { grouped, leadOf, summariesOf } from "@/lib/words/summary";
import { inTermsOf, signed } from "@/lib/words/terms";

export const EntryText = memo(function EntryText({
  entry,
  unnamed,
}: {
  entry: EntryView;
  unnamed?: boolean;
}): ReactNode {
  const settings = useSettings();
  const lines = grouped(summariesOf(entry, settings), ({ working }) => working.join());
  return lines
    .map((line) => ({ ...line, lead: leadOf(line) }))
    .map(({ who, names, lead, working, change, grave }) => (
      <p key={who?.id ?? ""} className={cn("flex items-baseline gap-2", entry.undoneBy && "line-through")}>
        <span className={cn("min-w-0 grow", unnamed && "tall:whitespace-pre-line", grave ? "text-blood" : "text-mist")}>
          {entry.undoneBy && <span className="sr-only">Undone: </span>}
          {who && !unnamed && <bdi className="font-bold text-moon">{names}</bdi>}
          {who && !unnamed && " · "}
          {lead && !unnamed && <b className={cn("font-medium", !grave && "text-moon")}>{lead}. </b>}
          {working.join(unnamed ? ".\n" : ". ")}
        </span>
        {!!change && (
          <b className={cn("numeral text-lg leading-none", change < 0 ? "text-blood" : "text-soul")}>
            {signed(change)}
          </b>
        )}
      </p>
    ));
});

/** The number by which other entries name this one, and who sent it where the reader may know. */
export function Stamp({ entry: { version, actor }, children }: { entry: EntryView; children?: ReactNode }): ReactNode {
  const settings = useSettings();
  return (
    <span className="mr-auto max-w-full truncate text-xs text-mist">
      #{version}
      {actor && ` · ${inTermsOf(settings, actor.name)}`}
      {children}
    </span>
  );
}

interface Props {
  /** Oldest first, as the server gives them. */
  entries: EntryView[];
  label?: string;
  footer?(entry: EntryView): ReactNode;
}

export function Log({ entries, label = "Log", footer }: Props): ReactNode {
  if (entries.length === 0) return <Hint>Nothing has happened yet.</Hint>;
  return (
    <ol aria-label={label} className="text-sm">
      {entries.toReversed().map((entry) => (
        <li key={entry.version} className="grid grid-cols-1 gap-0.5 border-b py-2 first:pt-0 last:border-0">
          <EntryText entry={entry} />
          {footer?.(entry)}
        </li>
      ))}
    </ol>
  );
}

export function concerns({ events }: EntryView, characterId: string): boolean {
  return events.some(({ who }) => who?.id === characterId);
}
