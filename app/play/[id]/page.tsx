import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PlayerScreen } from "@/components/screens/player/screen";
import { lessonsFor } from "@/lib/rulebook/lessons";
import { withoutSecrets } from "@/lib/rules/pack/secrets";
import { seatedVisit } from "@/lib/server/reads/pages";

export const metadata: Metadata = { title: "Your soul" };

/** The first cards are worded here, so that a first cast does not wait for the rulebook's code. */
export default async function PlayerPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const found = await seatedVisit("player", (await params).id);
  // The layout shows why, and not this. Naming the screen is what lets the join page fetch its code ahead.
  if (!found.ok) return <PlayerScreen lessons={[]} />;
  const { settings, rules } = found.value.state;
  return <PlayerScreen lessons={lessonsFor({ settings, rules: withoutSecrets(rules) })} />;
}
