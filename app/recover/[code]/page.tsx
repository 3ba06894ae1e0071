import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Notice } from "@/components/art/notice";
import { Refused } from "@/components/live/refused";
import { TakeSeat } from "@/components/screens/front/take-seat";
import { lookAtLink, seatedVisit } from "@/lib/server/reads/pages";
import { termsOf } from "@/lib/words/terms";

export const metadata: Metadata = { title: "Recover a campaign" };

export default async function RecoverPage({ params }: { params: Promise<{ code: string }> }): Promise<ReactNode> {
  const { code } = await params;
  const link = await lookAtLink(code);
  if (!link.ok) return <Refused {...link} />;
  const { campaign, invitation } = link.value;
  if (invitation.kind !== "recovery") redirect(`/join/${code}`);
  if ((await seatedVisit("dm", campaign.id)).ok) redirect(`/dm/${campaign.id}`);

  const { table, settings, links } = campaign.state;
  const { dm } = termsOf(settings);
  return (
    <Notice lit title={table.name} action={<TakeSeat code={links.recovery}>Take the {dm}’s seat</TakeSeat>}>
      This device will run the campaign. The {dm}’s other devices stay signed in.
    </Notice>
  );
}
