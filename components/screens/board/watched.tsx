"use client";

import { ArrowLeft } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useCampaign, useSeatPath } from "@/components/live/campaign";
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
          <Link href={useSeatPath()} prefetch={false}>
            <ArrowLeft aria-hidden />
            {awaited ? "Something waits for you" : "Back to my character"}
          </Link>
        </Button>
      </nav>
    </>
  );
}
