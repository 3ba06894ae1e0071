"use client";

import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { describeClasses } from "@/components/features/soul/statuses";
import { useCampaign, useSeatPath } from "@/components/live/campaign";
import { Loaded } from "@/components/live/loaded";
import { useApi } from "@/components/live/use-api";
import { useAsOf } from "@/components/live/use-as-of";
import { Button } from "@/components/ui/button";
import { Card, Hint, Warning } from "@/components/ui/card";
import { Loading } from "@/components/ui/deferred";
import { Checkbox } from "@/components/ui/input";
import { PageFrame } from "@/components/ui/page-frame";
import { plays } from "@/lib/campaign/characters/status";
import type { Character } from "@/lib/campaign/schema/character";
import { sum } from "@/lib/dice/dice";
import type { Member, Terms } from "@/lib/forecast/party";
import { hasEnoughPlay, type PeriodReport, type ReportTable, reportOn } from "@/lib/forecast/report";
import { ABOUT_EXPECTED, reportAsText } from "@/lib/forecast/report-file";
import { MAX_DAYS } from "@/lib/protocol/limits";
import type { PeriodReply, PlaytestReply } from "@/lib/protocol/playtest";
import { rulesOf } from "@/lib/rules/pack/pack";
import { daysUnder } from "./assumptions";
import { useAnswer } from "./use-answer";

function Figures({ table: { head, rows } }: { table: ReportTable }): ReactNode {
  return (
    <table className="w-full text-right text-sm tabular-nums">
      <thead className="text-mist">
        <tr className="align-bottom *:pb-1 *:font-normal">
          {head.map((name, column) => (
            <th key={name} scope="col" className={column ? "pl-2" : "w-2/5 text-left"}>
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells], row) => (
          <tr key={row} className="border-t *:py-1">
            <th scope="row" className="text-left font-normal wrap-anywhere">
              <bdi>{name}</bdi>
            </th>
            {cells.map((cell, column) => (
              <td key={column} className={head[column + 1] === "Expected" ? "text-mist" : "font-bold"}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function PeriodCard({ report: { title, changes, sentences, tables } }: { report: PeriodReport }): ReactNode {
  return (
    <Card title={title} className="gap-3 p-5">
      <p className="max-w-3xl font-serif text-lg leading-snug sm:text-xl">{sentences.join(" ")}</p>
      {changes.length > 0 && <Hint>{changes.join(". ")}.</Hint>}
      <div className="gap-x-12 *:mt-2 *:mb-4 *:inline-table empty:hidden md:columns-2">
        {tables.map((table) => (
          <Figures key={table.head[0]} table={table} />
        ))}
      </div>
    </Card>
  );
}

/** What the forecast would have been asked, for those who played in this period. */
function questionOf(period: PeriodReply, party: (Character | undefined)[]): { members: Member[]; terms: Terms } | null {
  const { table, characters } = period;
  if (!table) return null;
  const played = party.flatMap((who, index) =>
    who && characters[index]?.days && plays(who, "incarnum", table.settings)
      ? { ...who, dead: false, retired: false, void: 1, tags: [] }
      : [],
  );
  const { members } = daysUnder({ pace: "normal", shared: {}, own: {} }, played, rulesOf(table));
  const days = Math.min(MAX_DAYS, Math.max(1, ...characters.map((tally) => tally.days)));
  return { members: hasEnoughPlay(period) ? members : [], terms: { ...table, days, rested: true } };
}

function Report({ reply, withSecrets }: { reply: PlaytestReply; withSecrets: boolean }): ReactNode {
  const { view } = useCampaign();
  // The sheets as the page found them, so that play going on does not set the forecast working again.
  const [characters] = useState(view.characters.filter((who) => who.mine));
  const { periods } = reply;
  const party = (reply.party ?? []).map(({ id }) => characters.find((who) => who.id === id));
  const questions = periods.map((period) => questionOf(period, party));
  const asked = questions.filter((question) => question !== null);
  const { answer, problem, isStale } = useAnswer("expectedFlows", [asked]);

  function reports(labelOf: (who: Character | undefined, index: number) => string): PeriodReport[] {
    const all = periods.map((period, at) => {
      const question = questions[at];
      const flows = question && !isStale ? answer?.[asked.indexOf(question)] : undefined;
      const reported = period.characters.map((tally, index) => {
        const place = question?.members.findIndex(({ character }) => character.id === party[index]?.id) ?? -1;
        return { label: labelOf(party[index], index), tally, day: question?.members[place]?.day, flow: flows?.[place] };
      });
      const firstDay = 1 + sum(periods.slice(0, at).map(({ days }) => days));
      return reportOn(period, reported, { firstDay, isLatest: at === periods.length - 1, withSecrets });
    });
    return all.toReversed();
  }
  const file = reportAsText(
    reports((who, index) => `${index + 1}. ${(who && describeClasses(who)) || "No class"}`),
    characters.map(({ name }) => name),
  );
  return (
    <div aria-busy={isStale} className="grid grid-cols-1 gap-4">
      {problem && <Warning>{problem}</Warning>}
      {isStale && <Hint>Working out what was expected…</Hint>}
      {reports((who) => who?.name ?? "Someone").map((report, index) => (
        <PeriodCard key={index} report={report} />
      ))}
      <Hint>{ABOUT_EXPECTED}</Hint>
      {!withSecrets && !isStale && (
        <div className="flex flex-wrap items-center gap-x-4 gap-y-2 print:hidden">
          <Button asChild>
            <a download="As we played.txt" href={`data:text/plain;charset=utf-8,${encodeURIComponent(file)}`}>
              <Download aria-hidden /> Save without names
            </a>
          </Button>
          <Hint>To send to a pack’s author. It holds no secret, and nothing is sent for you.</Hint>
        </div>
      )}
    </div>
  );
}

/** What the rules were expected to do, beside what they did. */
export function PlaytestScreen(): ReactNode {
  const [withSecrets, setWithSecrets] = useState(false);
  const [asOf, update] = useAsOf();
  const query = useApi<PlaytestReply>("/playtest", asOf, { named: 1, secrets: Number(withSecrets) });
  return (
    <PageFrame title="As we played" back={{ href: useSeatPath(), label: "Back to the table" }} actions={update}>
      <div className="-my-3 print:hidden">
        <Checkbox checked={withSecrets} onChange={setWithSecrets}>
          Count my secrets too
        </Checkbox>
      </div>
      {/* The previous report may hold secrets, so it is not shown or offered as a file while the next loads. */}
      {query.isPlaceholderData ? (
        <Loading />
      ) : (
        <Loaded query={query}>{(reply) => <Report key={asOf} reply={reply} withSecrets={withSecrets} />}</Loaded>
      )}
    </PageFrame>
  );
}
