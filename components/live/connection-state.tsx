"use client";

import { Radio, RefreshCw, WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import { cn } from "@/lib/cn";
import { Banner } from "./banner";
import { useCampaign } from "./campaign";
import { Restored } from "./restored";
import { CountedTap, WaitingTaps } from "./waiting-taps";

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

const CATCHES_UP = "This screen catches up by itself.";

/** One of Cloudflare's quick tunnels never comes back at the same address, so waiting may be no use. */
function whyUnreachable(dm: string): string {
  return location.hostname.endsWith(".trycloudflare.com")
    ? `The server cannot be reached. If your connection is fine, the address has changed: ask the ${dm} for the new link.`
    : `The server cannot be reached: check the Wi-Fi, and that the ${dm}’s laptop is awake. ${CATCHES_UP}`;
}

/** Says when the numbers on screen cannot be trusted, and what to do about it. */
export function ConnectionBanner({ className }: { className?: string }): ReactNode {
  const { reach, failure, terms } = useCampaign();
  return (
    <div aria-live="polite" className={cn("grid gap-2 text-sm empty:absolute", className)}>
      {reach !== "ok" && (
        <Banner>
          <b>Out of date.</b> {failure ? `${failure.message} ${CATCHES_UP}` : whyUnreachable(terms.dm)}
        </Banner>
      )}
      <Restored />
      <CountedTap />
      <WaitingTaps />
    </div>
  );
}
