import type { ReactNode } from "react";
import { useCampaign } from "@/components/live/campaign";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { lessonsFor } from "@/lib/rulebook/lessons";
import { Lessons } from "./lessons";

/** Worded afresh, since the rules may have changed since the page was sent. */
export function LessonsAgain(props: { character: OwnCharacter; onClose(): void }): ReactNode {
  return <Lessons lessons={lessonsFor(useCampaign().view)} {...props} />;
}
