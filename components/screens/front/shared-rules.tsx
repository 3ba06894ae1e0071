"use client";

import type { ReactNode } from "react";
import { PackSummary, packTitle } from "@/components/features/rules/sharing/pack-summary";
import { useLinkedPack } from "@/components/features/rules/sharing/use-linked-pack";
import { CodeForm } from "@/components/live/code-form";
import { Button } from "@/components/ui/button";
import { Card, Hint, Warning } from "@/components/ui/card";
import { Loading } from "@/components/ui/deferred";
import { PageFrame } from "@/components/ui/page-frame";
import { packIn } from "@/lib/campaign/house/pack-file";
import { DEFAULT_SETTINGS } from "@/lib/campaign/state";
import { placeOf, problemsIn } from "@/lib/packs/problems";
import { packAsFragment } from "@/lib/packs/sharing";
import { type HeldSeat, seatPath } from "@/lib/protocol/screens";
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
  const fragment = packAsFragment(linked.file);
  const pack = packIn(linked.file);
  const [toCut] = problemsIn(pack, { ...DEFAULT_SETTINGS, ...linked.file.settings });
  return (
    <PageFrame title={packTitle(linked.file)} back={BACK} narrow>
      <p className="text-mist">House rules that someone has shared. Looking changes nothing.</p>
      {toCut && (
        <Warning>
          These rules open as a draft, to be cut before they are played. {placeOf(toCut.blank, pack)}: {toCut.why}
        </Warning>
      )}
      <div className="panel p-5">
        <PackSummary file={linked.file} />
      </div>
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
      <StartCampaign key={fragment} pack={linked.file} draftAt={toCut && fragment} />
    </PageFrame>
  );
}
