"use client";

import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { Action } from "@/components/ui/action";
import { readStored, writeStored } from "@/components/ui/storage";
import { backupTime } from "@/lib/words/backup-time";
import { Banner } from "./banner";
import { useCampaign } from "./campaign";

/** Nobody taps a TV. */
const BOARD_MS = 60_000;

/** Says that the table went back, until it is dismissed. A phone that slept through it learns when it next opens. */
export function Restored(): ReactNode {
  const { pass, view, epoch, restore, rewound } = useCampaign();
  const key = `incarnum epoch ${pass.campaignId} ${view.role}`;
  const [shown, setShown] = useState(false);

  useEffect(() => {
    const known = Number(readStored(key) ?? epoch);
    writeStored(key, String(Math.min(known, epoch)));
    setShown(rewound || known < epoch);
  }, [key, epoch, rewound]);

  function dismiss(): void {
    writeStored(key, String(epoch));
    setShown(false);
  }

  const isBoard = view.role === "spectator";
  const dismissLater = useEffectEvent(dismiss);
  useEffect(() => {
    const timer = shown && isBoard ? setTimeout(() => dismissLater(), BOARD_MS) : undefined;
    return () => clearTimeout(timer);
  }, [shown, isBoard]);

  if (!shown) return null;
  return (
    <Banner
      actions={
        !isBoard && (
          <Action size="sm" run={dismiss}>
            Got it
          </Action>
        )
      }
    >
      <b>The table went back to {restore && !rewound ? `the backup of ${backupTime(restore)}` : "an earlier state"}.</b>{" "}
      What was played after that is gone.
      {view.role === "dm" &&
        restore?.seatsWentBack &&
        " Seats and links went back too: remove or replace again any that you had."}
    </Banner>
  );
}
