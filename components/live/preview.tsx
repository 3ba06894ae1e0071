"use client";

import { keepPreviousData, type UseQueryResult } from "@tanstack/react-query";
import { dequal } from "dequal";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Hint } from "@/components/ui/card";
import type { Command } from "@/lib/campaign/schema/commands";
import type { Preview } from "@/lib/campaign/schema/preview";
import type { Published } from "@/lib/campaign/schema/risk";
import type { PromptView } from "@/lib/campaign/schema/view";
import { warningsIn } from "@/lib/risk/warnings";
import { logOf } from "@/lib/words/story";
import { counted, isolated, quoted } from "@/lib/words/terms";
import { describeEntry } from "@/lib/words/wording";
import { useCampaign } from "./campaign";
import { type Changed, differences, promptName, turnsOfFate } from "./differences";
import { Loaded } from "./loaded";
import { type Fetched, previewQuery } from "./preview-query";
import { useQuery } from "./queries";
import { Warnings } from "./warning-list";

/** The last answer stays while the next is fetched, so that no button shifts. */
export function usePreview(command: Command | null, fetched?: Fetched): UseQueryResult<Preview> {
  const query = previewQuery(useCampaign(), command);
  return useQuery({
    ...query,
    initialData: dequal(fetched?.queryKey, query.queryKey) ? fetched?.preview : undefined,
    enabled: command !== null,
    placeholderData: keepPreviousData,
  });
}

function CharacterChange({ changed }: { changed: Changed }): ReactNode {
  const { before, after, uncertain } = changed;
  const words = differences(changed);
  const turns = turnsOfFate(changed);
  if (words.length + turns.length === 0 && !uncertain) return null;
  return (
    <span className="flex flex-wrap items-baseline gap-x-2">
      <bdi className="font-bold text-moon">{(after ?? before)?.name}</bdi>{" "}
      <span className="text-soul">{words.join(" · ")}</span>{" "}
      {turns.map(({ text, grave }) => (
        <Badge key={text} tone={grave ? "blood" : "holy"}>
          {text}
        </Badge>
      ))}
      {uncertain && <Badge tone="holy">New dice</Badge>}
    </span>
  );
}

function secretName(secret: Published): string {
  if (secret.kind === "exactNumbers") return "everyone’s exact Incarnum";
  if (secret.kind === "held" || secret.kind === "frozen") return `what became of ${isolated(secret.name)}`;
  return secret.kind === "character" || secret.kind === "foe"
    ? isolated(secret.name)
    : `the ${secret.kind} ${quoted(secret.name)}`;
}

/** What a preview says, in spans alone, so that it can also be the face of a button. */
export function Consequences({ preview }: { preview: Preview }): ReactNode {
  const { view, entries, settings } = useCampaign();
  const { characters, day, closed, opened, replayed, impossible, needDice, leftOut, restored, risks, published } =
    preview;
  // What is certain and immediate is on the character's own line.
  const chancy = risks.filter(({ characterId }) =>
    characters.every(
      ({ before, after, uncertain }) => before?.id !== characterId || uncertain || before.status === after?.status,
    ),
  );
  const log = logOf(entries);
  function entryName(version: number): string {
    const entry = log.find((each) => each.version === version);
    return `#${version}${entry ? ` ${describeEntry(entry, settings)}` : ""}`;
  }
  const nameOf = (id: string): string => isolated(view.characters.find((each) => each.id === id)?.name ?? "Someone");
  const whose = (prompt: PromptView): string => `${nameOf(prompt.characterId)}’s ${promptName(prompt)}`;
  const dropped = closed.filter(({ kind }) => kind !== "request");
  const lines: [text: string | false, tone: string][] = [
    [restored !== undefined && `Back as it was: ${entryName(restored)}`, "text-moon"],
    [day !== view.day && `Day ${view.day} becomes day ${day}.`, "text-moon"],
    [dropped.length > 0 && `No longer waiting: ${dropped.map(whose).join(", ")}.`, "text-holy"],
    [opened.length > 0 && `Waiting afterwards: ${opened.map(whose).join(", ")}.`, "text-holy"],
    ...impossible.map(({ version, why }): [string, string] => [
      `Can no longer happen: ${entryName(version)} (${why})`,
      "text-blood",
    ]),
    ...leftOut.map(({ version, characterIds }): [string, string] => [
      `Still leaves out ${characterIds.map(nameOf).join(", ")}: ${entryName(version)}`,
      "text-holy",
    ]),
    ...needDice.map(({ version }): [string, string] => [
      `Needs a new die, which the app will roll: ${entryName(version)}`,
      "text-holy",
    ]),
    [
      characters.some(({ uncertain }) => uncertain) &&
        "New dice are taken as middling here. The real ones could cost more.",
      "text-holy",
    ],
    [published.length > 0 && `The table will come to know: ${published.map(secretName).join(", ")}.`, "text-blood"],
    [
      replayed.length > 0 &&
        `${counted(replayed.length, "later entry is", "later entries are")} played again with the same dice.`,
      "text-mist",
    ],
  ];
  return (
    <span className="grid grid-cols-1 gap-1 text-left text-sm font-normal">
      {characters.map((changed) => (
        <CharacterChange key={(changed.after ?? changed.before)?.id} changed={changed} />
      ))}
      {characters.length === 0 && <span className="text-mist">No character changes.</span>}
      <Warnings warnings={warningsIn(chancy, view.characters)} />
      {lines.map(
        ([text, tone]) =>
          text && (
            <span key={text} className={tone}>
              {text}
            </span>
          ),
      )}
    </span>
  );
}

/** What a command would do, as the server works it out. It keeps up with the table while it is on screen. */
export function PreviewOf({ command, fetched }: { command: Command; fetched?: Fetched }): ReactNode {
  const query = usePreview(command, fetched);
  return (
    <section
      aria-busy={query.isPlaceholderData}
      aria-label="What changes"
      aria-live="polite"
      className="grid gap-1.5 rounded-lg border bg-night p-3 aria-busy:opacity-60"
    >
      <Hint>What changes</Hint>
      <Loaded query={query}>{(preview) => <Consequences preview={preview} />}</Loaded>
    </section>
  );
}

/** The entry that an undo or an amendment is of. */
export function EntryNamed({ command }: { command: { version: number } }): ReactNode {
  const { entries, settings } = useCampaign();
  const entry = logOf(entries).find(({ version }) => version === command.version);
  return entry && <span className="line-clamp-3">{describeEntry(entry, settings)}</span>;
}
