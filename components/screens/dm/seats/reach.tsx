"use client";

import { CircleCheck, CircleHelp, CircleX } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useApi } from "@/components/live/use-api";
import { Choice, optionsOf } from "@/components/ui/toggle";
import type { Reach, Way } from "@/lib/protocol/reach";

const RECHECK_MS = 5000;
const PLACES = optionsOf<keyof Reach>(["room", "online"], { room: "Same room", online: "Online" });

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
export function useReach(usual: string): [origin: string | null, control: ReactNode] {
  const { data, refetch } = useApi<Reach>("/reach", null);
  const [picked, pick] = useState<keyof Reach | null>(null);
  const place = picked ?? (data?.room && data.online.origin !== usual ? "room" : "online");
  const way = data?.[place];
  const mayChange = way?.verdict !== "reached" && !!way?.origin;
  useEffect(() => {
    const timer = mayChange ? setInterval(() => refetch(), RECHECK_MS) : undefined;
    return () => clearInterval(timer);
  }, [mayChange, refetch]);

  const control = (
    <div className="col-span-full grid grid-cols-1 items-center gap-x-5 gap-y-2 sm:min-h-12 sm:grid-cols-[13rem_minmax(0,1fr)]">
      {data?.room && <Choice hideLabel label="Where the players are" value={place} options={PLACES} onChange={pick} />}
      {way && (
        <div className="only:col-span-full">
          <Verdict way={way} />
        </div>
      )}
    </div>
  );
  return [way?.origin ?? (picked === "online" ? null : usual), control];
}
