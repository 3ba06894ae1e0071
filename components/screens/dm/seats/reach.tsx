"use client";

import { CircleCheck, CircleHelp, CircleX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { WhileTunnelIsOpen } from "@/components/screens/dm/online/tunnel";
import { TwoWays } from "@/components/screens/dm/online/two-ways";
import { useReach } from "@/components/screens/dm/online/use-reach";
import { Choice, optionsOf } from "@/components/ui/toggle";
import type { Way } from "@/lib/protocol/reach";

type Place = "room" | "online";
const PLACES = optionsOf<Place>(["room", "online"], { room: "Same room", online: "Online" });

const VERDICTS = {
  reached: { Icon: CircleCheck, tone: "text-soul" },
  untried: { Icon: CircleHelp, tone: "text-mist" },
  unreachable: { Icon: CircleX, tone: "text-holy" },
};

function Verdict({ way: { verdict, says } }: { way: Way }): ReactNode {
  const { Icon, tone } = VERDICTS[verdict];
  return (
    <p className={`flex gap-2 text-sm ${tone}`}>
      <Icon aria-hidden className="mt-0.5 size-4 shrink-0" />
      <span className="min-w-0">{says}</span>
    </p>
  );
}

/**
 * Lets the DM say where the players are. Gives the address that their links should have, and the control to show.
 * The address is null where the DM has picked a place that nothing reaches.
 */
export function useInviteOrigin(usual: string): [origin: string | null, control: ReactNode] {
  const { data } = useReach(true);
  const [picked, pick] = useState<Place | null>(null);
  const isOnline =
    !data?.room || data.online.origin === usual || ["opening", "open"].includes(data.tunnel?.state ?? "");
  const place = picked ?? (isOnline ? "online" : "room");
  const way = data?.[place];
  const hasNoWay = place === "online" && !!way && !way.origin;

  const control = (
    <>
      <div className="col-span-full grid grid-cols-1 items-center gap-x-5 gap-y-2 sm:min-h-12 sm:grid-cols-[13rem_minmax(0,1fr)]">
        {data?.room && (
          <Choice hideLabel label="Where the players are" value={place} options={PLACES} onChange={pick} />
        )}
        {way && (
          <div className="only:col-span-full">
            <Verdict way={way} />
          </div>
        )}
      </div>
      {hasNoWay && <TwoWays tunnel={data?.tunnel} />}
      {place === "online" && data?.tunnel?.state === "open" && <WhileTunnelIsOpen />}
    </>
  );
  return [hasNoWay ? null : (way?.origin ?? usual), control];
}
