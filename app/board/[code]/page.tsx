import type { Metadata } from "next";
import { headers } from "next/headers";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { LiveCampaign } from "@/components/live/live-campaign";
import { Refused } from "@/components/live/refused";
import { OverlayScreen } from "@/components/screens/board/overlay";
import { BoardScreen } from "@/components/screens/board/screen";
import { TvCode } from "@/components/screens/board/tv-code";
import { shareOrigin } from "@/lib/server/http/origins";
import { openBoard } from "@/lib/server/reads/pages";

export const metadata: Metadata = { title: "Party board" };

const FLAGS = ["overlay", "sound", "embed"] as const;

interface Props {
  params: Promise<{ code: string }>;
  searchParams: Promise<Partial<Record<(typeof FLAGS)[number], string>>>;
}

export default async function BoardPage({ params, searchParams }: Props): Promise<ReactNode> {
  const code = decodeURIComponent((await params).code);
  const query = await searchParams;
  const flags = FLAGS.filter((flag) => query[flag] !== undefined);
  const opened = await openBoard(code);
  if (!opened.ok) {
    // Anywhere but in a frame, a new code is the way back in.
    const asks = opened.status === 404 && !flags.includes("embed");
    return asks ? <TvCode problem={opened.error.message} /> : <Refused {...opened} />;
  }
  const { campaignId, boardCode, opening } = opened.value;
  // A TV code expires, so the TV is moved to an address that survives a reload.
  if (code !== boardCode) redirect(`/board/${boardCode}${flags.length > 0 ? `?${flags.join("&")}` : ""}`);
  return (
    <LiveCampaign pass={{ campaignId, boardCode }} opening={opening} overlay={flags.includes("overlay")}>
      {flags.includes("overlay") ? (
        <OverlayScreen sound={flags.includes("sound")} />
      ) : (
        <BoardScreen origin={flags.includes("embed") ? undefined : shareOrigin(await headers())} />
      )}
    </LiveCampaign>
  );
}
