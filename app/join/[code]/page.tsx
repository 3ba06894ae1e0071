import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Notice } from "@/components/art/notice";
import { Refused } from "@/components/live/refused";
import { JoinScreen } from "@/components/screens/front/join";
import { TakeSeat } from "@/components/screens/front/take-seat";
import { linkSpent, notASeat } from "@/lib/campaign/seats/joining";
import { partyToClaim, playedBy } from "@/lib/campaign/seats/seat-access";
import { gameInALine } from "@/lib/rulebook/lessons";
import { withoutSecrets } from "@/lib/rules/pack/secrets";
import { lookAtLink, seatedVisit } from "@/lib/server/reads/pages";
import { termsOf } from "@/lib/words/terms";

export const metadata: Metadata = { title: "Join the table" };

export default async function JoinPage({ params }: { params: Promise<{ code: string }> }): Promise<ReactNode> {
  const { code } = await params;
  const link = await lookAtLink(code);
  if (!link.ok) return <Refused {...link} />;
  const { campaign, invitation } = link.value;
  const { state } = campaign;
  if (invitation.kind === "board") redirect(`/board/${state.links.board}`);
  if (invitation.kind === "recovery") redirect(`/recover/${state.links.recovery}`);
  if (invitation.kind === "pairing")
    return <Refused status={404} error={{ code: "wrong_link", message: notASeat().message }} />;

  const held = await seatedVisit("player", campaign.id);
  const seat = held.ok && held.value.viewer.role === "player" ? held.value.viewer : null;
  if (seat && (!("characterId" in invitation) || seat.characterIds.includes(invitation.characterId))) {
    redirect(`/play/${campaign.id}`);
  }

  const { settings, table, links } = state;
  if (invitation.kind === "spent") {
    // The reply to the join that used it may have been lost, and only this browser's key can tell.
    const again = !seat && <TakeSeat code={code}>It was used on this device</TakeSeat>;
    return (
      <Notice title="This link has been used" action={again}>
        {linkSpent().message}
      </Notice>
    );
  }
  if (invitation.kind === "personal") {
    const who = state.characters.get(invitation.characterId)?.name;
    const kept = seat ? playedBy(state, seat).map(({ name }) => name) : [];
    return (
      <Notice lit title={table.name} action={<TakeSeat code={code}>Play as {who}</TakeSeat>}>
        {gameInALine(settings.systems)} This is your own link, and it works once. Any other device stops playing {who}.
        {kept.length > 0 && ` This one keeps ${kept.join(" and ")} too.`}
      </Notice>
    );
  }
  if (!links.joinsOpen && !(invitation.kind === "join" && invitation.regathering)) {
    return (
      <Notice title="Joins are closed">
        Ask the {termsOf(settings).dm} to open them, or for a personal link to your character.
      </Notice>
    );
  }
  return (
    <JoinScreen
      code={code}
      name={table.name}
      game={gameInALine(settings.systems)}
      settings={settings}
      pack={withoutSecrets(state.rules)}
      party={partyToClaim(state)}
      takesNewcomers={links.joinsOpen}
    />
  );
}
