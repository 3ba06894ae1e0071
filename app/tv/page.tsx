import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { TvCode } from "@/components/screens/board/tv-code";
import { codeIn } from "@/lib/protocol/codes";
import { openBoard } from "@/lib/server/reads/pages";

export const metadata: Metadata = { title: "Show the board" };

export default async function TvPage(props: {
  searchParams: Promise<{ code?: string | string[] }>;
}): Promise<ReactNode> {
  const [typed] = [(await props.searchParams).code].flat();
  if (!typed) return <TvCode />;
  const opened = await openBoard(codeIn(typed));
  if (opened.ok) redirect(`/board/${opened.value.boardCode}`);
  return <TvCode typed={typed} problem={opened.error.message} />;
}
