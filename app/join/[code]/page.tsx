import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { JoinScreen } from "@/components/front/join";
import { Notice } from "@/components/front/notice";
import { Refused } from "@/components/front/refused";
import { TakeSeat } from "@/components/front/take-seat";
import { SPECTATOR } from "@/lib/campaign/state";
import { viewFor } from "@/lib/campaign/view";
import { termsOf } from "@/lib/chronicle/terms";
import { lookAtLink, seatedVisit } from "@/lib/server/reads/pages";

export const metadata: Metadata = { title: "Join the table" };

export default async function JoinPage({ params }: { params: Promise<{ code: string }> }): Promise<ReactNode> {
  const code = decodeURIComponent((await params).code);
  const link = await lookAtLink(code);
  if (!link.ok) return <Refused {...link} />;
  const { campaign, invitation } = link.value;
  const { state } = campaign;
  if (invitation.kind === "board") redirect(`/board/${state.links.board}`);
  if (invitation.kind === "recovery") redirect(`/recover/${state.links.recovery}`);

  const held = await seatedVisit("player", campaign.id);
  const seat = held.ok && held.value.viewer.role === "player" ? held.value.viewer : null;
  if (seat && (invitation.kind !== "personal" || seat.characterIds.includes(invitation.characterId))) {
    redirect(`/play/${campaign.id}`);
  }

  const { name, settings, characters } = viewFor(state, SPECTATOR);
  const { dm } = termsOf(settings);
  if (invitation.kind === "personal") {
    const who = characters.find(({ id }) => id === invitation.characterId)?.name ?? "your character";
    return (
      <Notice lit title={name} action={<TakeSeat code={code}>Play as {who}</TakeSeat>}>
        This is your own link. Any other device that plays {who} will be signed out.
      </Notice>
    );
  }
  if (!state.links.joinsOpen) {
    return (
      <Notice title="Joins are closed">Ask the {dm} to open them, or for a personal link to your character.</Notice>
    );
  }
  const party = characters.filter(({ npc, retired }) => !npc && !retired).map(({ id, name }) => ({ id, name }));
  return <JoinScreen code={code} name={name} settings={settings} party={party} />;
}
