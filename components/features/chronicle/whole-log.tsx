"use client";

import { keepPreviousData } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { concerns, Log, Stamp } from "@/components/features/log/entry";
import { useCampaign } from "@/components/live/campaign";
import { Loaded } from "@/components/live/loaded";
import { useInfiniteQuery } from "@/components/live/queries";
import { Action } from "@/components/ui/action";
import { Card, Hint } from "@/components/ui/card";
import { deferred } from "@/components/ui/deferred";
import { Input, Select } from "@/components/ui/input";
import { TURNING_POINTS } from "@/lib/campaign/event-traits";
import type { System } from "@/lib/campaign/schema/character";
import type { EntryView, EventView } from "@/lib/campaign/schema/view";
import { callApi, unwrap } from "@/lib/live/transport";
import type { LogPage } from "@/lib/protocol/wire";
import { logOf } from "@/lib/words/story";
import { describeEntry } from "@/lib/words/wording";

const PAGE = 500;

const KINDS: { name: string; system?: System; types: EventView["type"][] }[] = [
  { name: "Casts", types: ["cast"] },
  { name: "Saves", system: "incarnum", types: ["save"] },
  { name: "Losses and gains", system: "incarnum", types: ["incarnum", "band"] },
  { name: "Corruption", system: "corruption", types: ["marked", "anchored", "mutationDescribed"] },
  { name: "Turning points", types: TURNING_POINTS },
  { name: "Said to the table", types: ["narrated", "reason", "readAloud"] },
  { name: "Rests and days", types: ["shortRest", "longRest", "hitDie", "day", "night"] },
  { name: "Corrections", types: ["undone", "edited"] },
];

const PutRight = deferred(() => import("@/components/features/log/put-right").then((loaded) => loaded.PutRight), null);

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** The whole ledger, newest first, a page at a time. */
export function WholeLog({ asOf }: { asOf: number }): ReactNode {
  const { pass, view, settings } = useCampaign();
  const [who, setWho] = useState("");
  const [kind, setKind] = useState("");
  const [words, setWords] = useState("");
  const log = useInfiniteQuery({
    queryKey: ["log", asOf],
    initialPageParam: asOf,
    queryFn: ({ pageParam: until }) =>
      unwrap(
        callApi<LogPage>(pass, "/log", {
          query: { after: Math.max(0, until - PAGE), limit: Math.max(1, Math.min(PAGE, until)) },
        }),
      ),
    getNextPageParam: (_page, _pages, until) => (until > PAGE ? until - PAGE : null),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

  const types = KINDS.find(({ name }) => name === kind)?.types;
  const matches = (entry: EntryView): boolean =>
    (!who || concerns(entry, who)) &&
    entry.events.some(({ type }) => types?.includes(type) ?? true) &&
    (!words || describeEntry(entry, settings).toLowerCase().includes(words.trim().toLowerCase()));
  const found = logOf(log.data?.pages.toReversed().flatMap(({ entries }) => entries) ?? []).filter(matches);

  return (
    <Card title="The log" className="p-4 print:hidden">
      <div className="grid grid-cols-2 gap-2 sm:grid-cols-3">
        <Select label="Character" value={who} onChange={setWho}>
          <option value="">Everyone</option>
          {view.characters.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
        <Select label="Kind" value={kind} onChange={setKind}>
          <option value="">Everything</option>
          {KINDS.filter(({ system }) => !system || settings.systems.includes(system)).map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </Select>
        <Input type="search" label="Words" className="max-sm:col-span-2" value={words} onChange={setWords} />
      </div>
      <Loaded query={log}>
        {() =>
          found.length === 0 && (who || kind || words) ? (
            <Hint>Nothing matches{log.hasNextPage && " so far"}.</Hint>
          ) : (
            <Log
              entries={found}
              footer={(entry) => (
                <div className="flex items-center">
                  <Stamp entry={entry}> · {when.format(new Date(entry.at))}</Stamp>
                  {view.role === "dm" && <PutRight entry={entry} />}
                </div>
              )}
            />
          )
        }
      </Loaded>
      {log.hasNextPage && <Action run={log.fetchNextPage}>Read further back</Action>}
    </Card>
  );
}
