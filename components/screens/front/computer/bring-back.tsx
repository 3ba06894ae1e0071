import { type ReactNode, useState } from "react";
import { bringCampaignBack } from "@/app/computer/actions";
import type { Feedback } from "@/components/live/feedback";
import { useEntrance } from "@/components/screens/front/use-entrance";
import { Action } from "@/components/ui/action";
import { Card, Hint, Warning } from "@/components/ui/card";
import { Select } from "@/components/ui/input";
import type { BackupsOverview, KeptCampaign } from "@/lib/protocol/computer";
import { entryCount } from "@/lib/words/entry-count";
import { earlierCopies, likeliest } from "./earlier-copies";

interface Props extends Pick<Feedback, "confirm"> {
  files: BackupsOverview["files"];
  present: KeptCampaign[] | null;
}

export function BringBack({ files, present, confirm }: Props): ReactNode {
  const [enter, problem] = useEntrance();
  const [working, setWorking] = useState(false);
  const [picked, pick] = useState<{ id?: string; backup?: string }>({});
  const isGone = ({ id }: { id: string }): boolean => !!present && !present.some((kept) => kept.id === id);
  // A deleted campaign is the likeliest to be wanted.
  const campaigns = earlierCopies(files).sort((a, b) => Number(isGone(b)) - Number(isGone(a)));
  const campaign = campaigns.find(({ id }) => id === picked.id) ?? campaigns[0];
  const now = present?.find(({ id }) => id === campaign?.id)?.version;
  const copy = campaign && (campaign.copies.find(({ backup }) => backup === picked.backup) ?? likeliest(campaign, now));
  if (!campaign || !copy) return null;

  const question = {
    title: `Bring back ${campaign.name}?`,
    body: `It comes back as it was on ${copy.time}, with new links. ${isGone(campaign) ? "" : "The one that is here now stays until you delete it. "}Send the players the new join link, and they ask for their characters.`,
    action: "Bring it back",
    calm: true,
  };
  const bringBack = async (): Promise<void> => {
    if (!(await confirm(question))) return;
    setWorking(true);
    await enter(() => bringCampaignBack(copy.backup, campaign.id));
    setWorking(false);
  };
  return (
    <Card title="Bring back a campaign" className="sm:p-5">
      <Hint>One that was deleted, or an earlier copy of one that is here. Nothing else changes, and play goes on.</Hint>
      <div className="grid grid-cols-1 gap-2 sm:grid-cols-2">
        <Select label="Campaign" value={campaign.id} onChange={(id) => pick({ id })}>
          {campaigns.map((each) => (
            <option key={each.id} value={each.id}>
              {each.name}
              {isGone(each) && " (deleted)"}
            </option>
          ))}
        </Select>
        <Select label="As it was on" value={copy.backup} onChange={(backup) => pick({ id: campaign.id, backup })}>
          {campaign.copies.map(({ backup, time, version }) => (
            <option key={backup} value={backup}>
              {time} · {version === now ? "as it is now" : entryCount(version)}
            </option>
          ))}
        </Select>
      </div>
      <Action run={bringBack}>Bring back…</Action>
      <p role="status" className="text-sm text-soul empty:hidden">
        {working && "Reading the backup. This can take a minute."}
      </p>
      {problem && <Warning>{problem.message}</Warning>}
    </Card>
  );
}
