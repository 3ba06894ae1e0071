"use client";

import { skipToken, useQuery } from "@tanstack/react-query";
import { Radio, RefreshCw, WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import { Action } from "@/components/ui/action";
import { Button } from "@/components/ui/button";
import { cn } from "@/lib/cn";
import type { Outgoing } from "@/lib/live/outbox";
import { useCampaign } from "./campaign";
import { OUTBOX_KEY } from "./connect";

const STATES = {
  Live: { Icon: Radio, tone: "text-soul" },
  Connecting: { Icon: RefreshCw, tone: "text-holy" },
  Offline: { Icon: WifiOff, tone: "text-blood" },
};

export function ConnectionBadge(): ReactNode {
  const { live, reach } = useCampaign();
  const state = reach !== "ok" ? "Offline" : live ? "Live" : "Connecting";
  const { Icon, tone } = STATES[state];
  return (
    <span role="status" aria-label="Connection" className={cn("inline-flex shrink-0 items-center gap-[0.3em]", tone)}>
      <Icon aria-hidden className="size-[1em]" />
      {state}
    </span>
  );
}

const BANNER = "rounded-xl border border-holy/60 bg-[#2b2210] px-3 py-2 text-holy";

function Unanswered({ item: { key, command, state } }: { item: Outgoing }): ReactNode {
  const { send, connection } = useCampaign();
  if (state === "sending") return null;
  if (state === "retrying")
    return <p className={BANNER}>Still sending. There is no need to tap again: it counts once.</p>;
  const what = command.type.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return (
    <div className={cn(BANNER, "flex flex-wrap items-center gap-2")}>
      <p className="grow basis-56">
        Your “{what}” got no answer. If it did arrive, sending it again will not repeat it.
      </p>
      <Action size="sm" run={() => send(command)}>
        Send again
      </Action>
      <Button size="sm" onClick={() => connection.outbox.discard(key)}>
        Discard
      </Button>
    </div>
  );
}

/** Says when the numbers on screen cannot be trusted, and what to do about it. */
export function ConnectionBanner({ className }: { className?: string }): ReactNode {
  const { reach, terms } = useCampaign();
  const outgoing = useQuery<Outgoing[]>({ queryKey: OUTBOX_KEY, queryFn: skipToken }).data ?? [];
  return (
    <div aria-live="polite" className={cn("grid gap-2 text-sm empty:absolute", className)}>
      {reach === "offline" && (
        <p className={BANNER}>
          <b>Out of date.</b> The server cannot be reached: check the Wi-Fi, and that the {terms.dm}’s laptop is awake.
          This screen catches up by itself.
        </p>
      )}
      {reach === "paused" && (
        <p className={BANNER}>
          <b>The database is not answering.</b> A free Supabase project pauses after a quiet week: its owner can resume
          it from the dashboard. Nothing is lost, and this screen catches up by itself.
        </p>
      )}
      {outgoing.map((item) => (
        <Unanswered key={item.key} item={item} />
      ))}
    </div>
  );
}
