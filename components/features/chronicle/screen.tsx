"use client";

import { Download, Printer } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useCampaign, useSeatPath } from "@/components/live/campaign";
import { ConnectionBanner } from "@/components/live/connection-state";
import { Loaded } from "@/components/live/loaded";
import { useApi } from "@/components/live/use-api";
import { useAsOf } from "@/components/live/use-as-of";
import { Button } from "@/components/ui/button";
import { Card, Hint } from "@/components/ui/card";
import { Checkbox, Select } from "@/components/ui/input";
import { PageFrame } from "@/components/ui/page-frame";
import { usePrinting } from "@/components/ui/use-printing";
import type { Chronicle, Night } from "@/lib/chronicle/chronicle";
import { apiUrl } from "@/lib/live/transport";
import type { PartySheet } from "@/lib/protocol/reports";
import { Recap } from "./recap";
import { StoryCard } from "./story";
import { WholeLog } from "./whole-log";

function Stories({ sheet: { version, day, characters, chronicle } }: { sheet: PartySheet }): ReactNode {
  const first = Math.min(version, ...chronicle.stories.map(({ points }) => points[0]?.[0] ?? version));
  if (characters.length === 0) return <Hint>Each character’s story appears here once they have joined.</Hint>;
  return (
    <div className="grid grid-cols-1 gap-3 md:grid-cols-2 xl:grid-cols-3 print:grid-cols-2">
      <p className="col-span-full -mt-4 text-mist">
        Day {day}.{chronicle.days.length > 0 && first < version && " A dotted line on a chart is a moonrise."}
      </p>
      {characters.map((character) => (
        <StoryCard key={character.id} character={character} chronicle={chronicle} span={[first, version + 1]} />
      ))}
    </div>
  );
}

function Recaps({ nights, asOf }: { nights: Night[]; asOf: number }): ReactNode {
  const [chosen, choose] = useState(String(nights.at(-1)?.from ?? ""));
  const night = nights.find(({ from }) => String(from) === chosen);
  return (
    <Card title="Recap" className="p-4 print:hidden">
      <Select label="Of" value={chosen} onChange={choose}>
        {nights.toReversed().map(({ number, from, at }) => (
          <option key={from} value={from}>
            Game night {number}, {new Date(at).toLocaleDateString()}
          </option>
        ))}
        <option value="">The whole story</option>
      </Select>
      <Recap bounds={{ from: night?.from ?? 1, to: night?.to ?? asOf }} asOf={asOf} />
    </Card>
  );
}

export function ChronicleScreen(): ReactNode {
  const { view, pass } = useCampaign();
  const [asOf, update] = useAsOf();
  const chronicle = useApi<Chronicle>("/chronicle", asOf);
  // Paper is handed round, so it gets the server's sheet, which holds no secrets, and never what is on this screen.
  const [printsHidden, setPrintsHidden] = useState(false);
  const sheet = useApi<PartySheet>("/party-sheet", asOf, { hidden: Number(printsHidden) });
  const seatPath = useSeatPath();
  const printing = usePrinting();
  async function printLatest(): Promise<void> {
    await sheet.refetch();
    // The query tells React of its answer in a task of its own.
    setTimeout(() => print());
  }
  const actions = (
    <>
      {update}
      {view.dm && (
        <Button size="sm" asChild>
          <a href={`${seatPath}/playtest`}>As we played</a>
        </Button>
      )}
      <Button size="sm" asChild>
        <a href={apiUrl(pass, "/log.csv")} download>
          <Download aria-hidden /> CSV
        </a>
      </Button>
      <Button size="sm" onClick={printLatest}>
        <Printer aria-hidden /> Print
      </Button>
    </>
  );
  return (
    <PageFrame
      title={`Chronicle of ${view.name}`}
      back={{ href: seatPath, label: "Back to the table" }}
      actions={actions}
    >
      <ConnectionBanner />
      {printing ? (
        <Loaded query={sheet}>{(forPaper) => <Stories sheet={forPaper} />}</Loaded>
      ) : (
        <div className="grid grid-cols-1 gap-3 print:hidden">
          <Loaded query={chronicle}>{(told) => <Stories sheet={{ ...view, version: asOf, chronicle: told }} />}</Loaded>
          {view.characters.some((character) => character.mine && character.hidden) && (
            <Checkbox checked={printsHidden} onChange={setPrintsHidden}>
              Print the hidden characters too
            </Checkbox>
          )}
        </div>
      )}
      <div className="grid grid-cols-1 items-start gap-3 xl:grid-cols-3 xl:*:last:col-span-2">
        {chronicle.data && <Recaps nights={chronicle.data.nights} asOf={asOf} />}
        <WholeLog asOf={asOf} />
      </div>
    </PageFrame>
  );
}
