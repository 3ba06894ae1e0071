"use client";

import { Check, Send } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { useDiscord, useDiscordRequest } from "@/components/live/use-discord";
import { Action } from "@/components/ui/action";
import { BROWSER } from "@/lib/live/surroundings";

function PostRecap({ text }: { text: string }): ReactNode {
  const { ask, problem } = useDiscordRequest();
  const [key] = useState(BROWSER.newKey);
  const [sent, setSent] = useState(false);
  const post = async (): Promise<void> => setSent(await ask({ method: "POST", path: "/recap", body: { text }, key }));
  return (
    <>
      <Action run={post}>
        {sent ? <Check aria-hidden /> : <Send aria-hidden />}
        <span aria-live="polite">{sent ? "Sent to Discord" : "Post to Discord"}</span>
      </Action>
      {problem}
    </>
  );
}

function PostIfConnected({ text }: { text: string }): ReactNode {
  return useDiscord().data?.posts && <PostRecap key={text} text={text} />;
}

/** Shown only to the DM of a table with a webhook. The same text is posted once, however often it is tapped. */
export function PostToDiscord({ text }: { text: string }): ReactNode {
  return useCampaign().view.role === "dm" && <PostIfConnected text={text} />;
}
