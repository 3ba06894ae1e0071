"use client";

import { ArrowLeft, Printer } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Handout } from "@/components/features/rules/handout";
import { SeatLink } from "@/components/features/seats/seat-link";
import { useCampaign } from "@/components/live/campaign";
import { Loaded } from "@/components/live/loaded";
import { Button } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/input";
import { QrCode } from "@/components/ui/qr-code";
import { withoutSecrets } from "@/lib/rules/pack/secrets";
import { useLinks } from "./seats/use-links";

function JoinCode(): ReactNode {
  return (
    <Loaded query={useLinks()}>
      {({ origin, join }) => (
        <div className="flex items-center gap-3 text-right font-sans text-sm">
          <p className="max-w-56 wrap-anywhere">
            <b className="block font-display">Scan to join</b>
            {origin}/join/{join}
          </p>
          <QrCode text={`${origin}/join/${join}`} label="QR code of the join link" className="size-[96px] shrink-0" />
        </div>
      )}
    </Loaded>
  );
}

/** One page for the players, to print or to put on the TV. */
export function HandoutPage(): ReactNode {
  const { view, settings, send } = useCampaign();
  const [invites, setInvites] = useState(false);
  return (
    <main className="mx-auto grid max-w-4xl grid-cols-1 gap-6 p-4 pb-16 sm:px-8 print:block print:max-w-none print:p-0">
      <h1 className="sr-only">Handout</h1>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1 print:hidden">
        <Button asChild variant="ghost" size="sm" className="mr-auto -ml-2">
          <SeatLink>
            <ArrowLeft aria-hidden /> Back to the table
          </SeatLink>
        </Button>
        <Checkbox checked={invites} onChange={setInvites}>
          Print the join QR code
        </Checkbox>
        <Checkbox checked={!!view.showRules} onChange={(showRules) => send({ type: "setStage", showRules })}>
          Show it on the TV
        </Checkbox>
        <Button variant="primary" onClick={() => print()}>
          <Printer aria-hidden /> Print
        </Button>
      </div>
      <Handout
        title={view.name}
        table={{ settings, rules: withoutSecrets(view.rules) }}
        corner={invites && <JoinCode />}
      />
    </main>
  );
}
