import type { ReactNode } from "react";
import { LiveCampaign } from "@/components/live/live-campaign";
import { Refused } from "@/components/live/refused";
import type { SeatKind } from "@/lib/protocol/wire";
import { host } from "@/lib/server/config";
import { openSeat } from "@/lib/server/reads/pages";

export interface SeatedProps {
  params: Promise<{ id: string }>;
  children: ReactNode;
}

/** The layout of a seat's pages, which share one live connection. */
export async function Seated({ seat, params, children }: SeatedProps & { seat: SeatKind }): Promise<ReactNode> {
  const { id } = await params;
  const opened = await openSeat(seat, id);
  const laptop = seat === "dm" ? host() && { recoverCommand: host()?.recoverCommand } : undefined;
  if (!opened.ok) return <Refused {...opened} seat={seat} laptop={laptop} />;
  return (
    <LiveCampaign
      key={opened.value.channel.topic}
      pass={{ campaignId: id, seat }}
      opening={opened.value}
      laptop={laptop}
    >
      {children}
    </LiveCampaign>
  );
}
