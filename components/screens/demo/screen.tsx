"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { endDemo } from "@/app/actions";
import { useCampaign } from "@/components/live/campaign";
import { LiveCampaign } from "@/components/live/live-campaign";
import { useWide } from "@/components/ui/use-wide";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { cn } from "@/lib/cn";
import { type OpenDemo, seatPath } from "@/lib/protocol/screens";
import { Device } from "./device";
import { Guide } from "./guide";
import { stepOf } from "./step";

function SideBySide({ campaignId, boardCode, leave }: Omit<OpenDemo, "opening"> & { leave(): void }): ReactNode {
  const { view, entries } = useCampaign();
  const wide = useWide();
  // The DM sees everyone whole, and the phone's character was the first to arrive.
  const hero = view.characters[0] as OwnCharacter | undefined;
  const step = hero ? stepOf(hero, entries) : "done";
  // A narrow screen has room for the TV and for the device that the prompt is about.
  const tall = "max-lg:h-[78dvh]";
  return (
    <main
      className={cn(
        "grid grid-cols-1 gap-x-3 gap-y-1.5 p-2 lg:h-dvh lg:px-3",
        "lg:grid-cols-[minmax(0,1fr)_min(60dvh,36%)_min(24%,24rem)] lg:grid-rows-[minmax(0,37fr)_minmax(0,63fr)]",
      )}
    >
      <Guide step={step} hero={hero} leave={leave} />
      <Device title="The TV" src={`/board/${boardCode}?embed`} width={960} className="max-lg:aspect-[16/10]" />
      <Device
        title="A player’s phone"
        src={seatPath("player", campaignId)}
        width={wide ? 340 : 320}
        isNext={step === "cast"}
        className={cn("lg:row-span-2 lg:max-h-[52rem]", tall, step !== "cast" && "max-lg:order-last")}
      />
      <Device
        title="The DM’s panel"
        src={seatPath("dm", campaignId)}
        width={wide ? 1100 : 320}
        isNext={step === "drain" || step === "undo"}
        className={cn("lg:col-span-2", tall)}
      />
    </main>
  );
}

/** The panel, a phone and the TV of one live campaign, which is deleted on the way out. */
export function DemoScreen({ opening, ...demo }: OpenDemo): ReactNode {
  const router = useRouter();
  const [leaving, setLeaving] = useState(false);
  function leave(): void {
    // The screens go first, or each would announce that its campaign has been deleted.
    setLeaving(true);
    // If the server never hears, a later demo sweeps this one away.
    endDemo()
      .catch(() => null)
      .then(() => router.replace("/"));
  }
  if (leaving) return null;
  return (
    <LiveCampaign pass={{ campaignId: demo.campaignId, seat: "dm" }} opening={opening}>
      <SideBySide {...demo} leave={leave} />
    </LiveCampaign>
  );
}
