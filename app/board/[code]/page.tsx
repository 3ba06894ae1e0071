import type { Metadata } from "next";
import { headers } from "next/headers";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { BoardScreen } from "@/components/board/screen";
import { Refused } from "@/components/front/refused";
import { LiveCampaign } from "@/components/live/campaign";
import { shareOrigin } from "@/lib/server/http/origins";
import { openBoard } from "@/lib/server/reads/pages";

export const metadata: Metadata = { title: "Party board" };

interface Props {
  params: Promise<{ code: string }>;
  searchParams: Promise<{ overlay?: string }>;
}

export default async function BoardPage({ params, searchParams }: Props): Promise<ReactNode> {
  const code = decodeURIComponent((await params).code);
  const overlay = (await searchParams).overlay !== undefined;
  const opened = await openBoard(code);
  if (!opened.ok) return <Refused {...opened} />;
  const { campaignId, boardCode, opening } = opened.value;
  // A TV code expires, so the TV is moved to an address that survives a reload.
  if (code !== boardCode) redirect(`/board/${boardCode}${overlay ? "?overlay" : ""}`);
  return (
    <LiveCampaign pass={{ campaignId, boardCode }} opening={opening}>
      <BoardScreen overlay={overlay} origin={shareOrigin(await headers())} />
    </LiveCampaign>
  );
}
