"use client";

import { Printer } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { Handout } from "@/components/features/rules/handout";
import { packTitle } from "@/components/features/rules/sharing/pack-summary";
import { PackForecast, PublishedPack } from "@/components/features/rules/sharing/published-pack";
import { useLinkedPack } from "@/components/features/rules/sharing/use-linked-pack";
import { CodeForm } from "@/components/live/code-form";
import { Button } from "@/components/ui/button";
import { Card, Hint, Warning } from "@/components/ui/card";
import { Loading } from "@/components/ui/deferred";
import { PageFrame } from "@/components/ui/page-frame";
import { packIn } from "@/lib/campaign/house/pack-file";
import type { PackFile } from "@/lib/campaign/schema/pack";
import { placeOf, problemsIn } from "@/lib/packs/problems";
import { packAsFragment } from "@/lib/packs/sharing";
import { settingsToStart } from "@/lib/packs/starting";
import { type HeldSeat, seatPath } from "@/lib/protocol/screens";
import { withoutSecrets } from "@/lib/rules/pack/secrets";
import { StartCampaign } from "./start";

const BACK = { href: "/", label: "Front page" };

/** Where a link to a pack leads. `campaigns` are those that this browser runs. */
export function SharedRules({ campaigns }: { campaigns: HeldSeat[] }): ReactNode {
  const { linked } = useLinkedPack();
  if (!linked || "problem" in linked) {
    return (
      <PageFrame title="Shared rules" back={BACK} narrow>
        {linked === undefined ? (
          <Loading />
        ) : (
          <>
            <Warning>
              {linked?.problem ?? "There are no rules in this link. They follow its # sign, so copy all of it."}
            </Warning>
            <CodeForm label="Paste the whole link" submit="Open" />
          </>
        )}
      </PageFrame>
    );
  }
  return <PackPage file={linked.file} campaigns={campaigns} />;
}

function PackPage({ file, campaigns }: { file: PackFile; campaigns: HeldSeat[] }): ReactNode {
  const { fragment, table, toCut } = useMemo(() => {
    const [settings, rules] = [settingsToStart(file, {}), packIn(file)];
    return {
      fragment: packAsFragment(file),
      table: { settings, rules, spells: file.library?.spells },
      toCut: problemsIn(rules, settings)[0],
    };
  }, [file]);
  const print = (
    <Button size="sm" onClick={() => window.print()}>
      <Printer aria-hidden /> Print the handout
    </Button>
  );
  return (
    <>
      <div className="print:hidden">
        <PageFrame title={packTitle(file)} back={BACK} actions={print} narrow>
          {toCut && (
            <Warning>
              These rules open as a draft, to be cut before they are played. {placeOf(toCut.blank, table.rules)}:{" "}
              {toCut.why}
            </Warning>
          )}
          <PublishedPack file={file} table={table} />
          {campaigns.length > 0 && (
            <Card title="Take them into a campaign" className="p-5">
              {campaigns.map(({ campaignId, campaign }) => (
                <Button key={campaignId} asChild className="justify-start font-serif text-lg">
                  <a href={`${seatPath("dm", campaignId)}/rules${fragment}`}>
                    <bdi className="truncate">{campaign}</bdi>
                  </a>
                </Button>
              ))}
              <Hint>You see what they would do to your party before you adopt them.</Hint>
            </Card>
          )}
          <StartCampaign key={fragment} pack={file} draftAt={toCut && fragment} />
          {!toCut && <PackForecast table={table} />}
        </PageFrame>
      </div>
      <div className="hidden print:block">
        <Handout title={packTitle(file)} table={{ ...table, rules: withoutSecrets(table.rules) }} />
      </div>
    </>
  );
}
