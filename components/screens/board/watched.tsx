"use client";

import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { SeatLink } from "@/components/features/seats/seat-link";
import { useCampaign } from "@/components/live/campaign";
import { Button } from "@/components/ui/button";
import { BoardScreen } from "./screen";

/** The board on a player's own screen. It runs on their seat, so they are handed no link that would outlast it. */
export function WatchedBoard(): ReactNode {
  const awaited = useCampaign().view.prompts.some(({ kind }) => kind !== "request");
  return (
    <>
      <BoardScreen />
      <nav aria-label="Your seat" className="fixed right-3 bottom-3 z-40">
        <Button asChild variant={awaited ? "primary" : "default"}>
          <SeatLink>
            <ArrowLeft aria-hidden />
            {awaited ? "Something waits for you" : "Back to my character"}
          </SeatLink>
        </Button>
      </nav>
    </>
  );
}
