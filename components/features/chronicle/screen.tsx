"use client";

import { Download, Printer } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useCampaign, useSeatPath } from "@/components/live/campaign";
import { ConnectionBanner } from "@/components/live/connection-state";
import { Loaded } from "@/components/live/loaded";
import { useApi } from "@/components/live/use-api";
import { Button } from "@/components/ui/button";
import { Card, Hint } from "@/components/ui/card";
import { Checkbox, Select } from "@/components/ui/input";
import { PageFrame } from "@/components/ui/page-frame";
import type { CharacterView } from "@/lib/campaign/schema/view";
import type { Chronicle, Night } from "@/lib/chronicle/chronicle";
import { cn } from "@/lib/cn";
import { apiUrl } from "@/lib/live/transport";
import { Recap } from "./recap";
import { StoryCard } from "./story";
import { WholeLog } from "./whole-log";

function Stories({ chronicle, asOf }: { chronicle: Chronicle; asOf: number }): ReactNode {
  const { characters, day } = useCampaign().view;
  const [printsHidden, setPrintsHidden] = useState(false);
  const isHidden = (character: CharacterView): boolean => character.mine && character.hidden;
  const first = Math.min(asOf, ...chronicle.stories.map(({ points }) => points[0]?.[0] ?? asOf));
  if (characters.length === 0) return <Hint>Each character’s story appears here once they have joined.</Hint>;
  return (
    <div className="grid grid-cols-1 gap-3 md:grid-cols-2 xl:grid-cols-3 print:grid-cols-2">
      <p className="col-span-full -mt-4 text-mist">
        Day {day}.{chronicle.days.length > 0 && first < asOf && " A dotted line on a chart is a moonrise."}
      </p>
      {characters.some(isHidden) && (
        <div className="col-span-full print:hidden">
          <Checkbox checked={printsHidden} onChange={setPrintsHidden}>
            Print the hidden characters too
          </Checkbox>
        </div>
      )}
      {characters.map((character) => (
        <div key={character.id} className={cn("grid", isHidden(character) && !printsHidden && "print:hidden")}>
          <StoryCard character={character} chronicle={chronicle} span={[first, asOf + 1]} />
        </div>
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
  const { view, version, pass, entries } = useCampaign();
  // Telling the story reads the whole ledger, so it is done again only when asked, or when it has been corrected.
  const [asOf, setAsOf] = useState(version);
  if (entries.some((entry) => entry.undoes && entry.version > asOf) && version > asOf) setAsOf(version);
  const chronicle = useApi<Chronicle>("/chronicle", asOf);
  const actions = (
    <>
      {version !== asOf && (
        <Button size="sm" variant="primary" onClick={() => setAsOf(version)}>
          Bring up to date
        </Button>
      )}
      <Button size="sm" asChild>
        <a href={apiUrl(pass, "/log.csv")} download>
          <Download aria-hidden /> CSV
        </a>
      </Button>
      <Button size="sm" onClick={() => print()}>
        <Printer aria-hidden /> Print
      </Button>
    </>
  );
  return (
    <PageFrame
      title={`Chronicle of ${view.name}`}
      back={{ href: useSeatPath(), label: "Back to the table" }}
      actions={actions}
    >
      <ConnectionBanner />
      <Loaded query={chronicle}>{(told) => <Stories chronicle={told} asOf={asOf} />}</Loaded>
      <div className="grid grid-cols-1 items-start gap-3 xl:grid-cols-3 xl:*:last:col-span-2">
        {chronicle.data && <Recaps nights={chronicle.data.nights} asOf={asOf} />}
        <WholeLog asOf={asOf} />
      </div>
    </PageFrame>
  );
}
