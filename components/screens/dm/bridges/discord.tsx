"use client";

import { type ReactNode, useEffect, useRef, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Loaded } from "@/components/live/loaded";
import { useDiscord, useDiscordRequest } from "@/components/live/use-discord";
import { Action, ActionForm } from "@/components/ui/action";
import { Badge } from "@/components/ui/badge";
import { Hint, Warning } from "@/components/ui/card";
import { Input } from "@/components/ui/input";
import { Choice, optionsOf } from "@/components/ui/toggle";
import type { Posts } from "@/lib/campaign/schema/discord";
import type { DiscordStatus } from "@/lib/protocol/discord";

const POSTS = optionsOf<Posts>(["moments", "all"], { moments: "Big moments", all: "Every roll" });
const STOPPED = "Discord no longer has this table’s webhook, so posting has stopped.";
const RECHECK_MS = 5000;
/** By then a post has got through, or has failed for the first time. */
const POSTING_MS = 20_000;

function Connect(): ReactNode {
  // Not a draft: the URL is a credential, and stays out of the browser's storage.
  const [url, setUrl] = useState("");
  const [posts, setPosts] = useState<Posts>("moments");
  const { ask, problem } = useDiscordRequest();
  return (
    <ActionForm run={() => ask({ method: "PUT", body: { url, posts } })} submit="Connect and send a test post">
      <Input
        required
        label="Webhook URL"
        hint="In Discord: Edit Channel, Integrations, Webhooks, New Webhook, Copy Webhook URL."
        spellCheck={false}
        value={url}
        onChange={setUrl}
      />
      <Choice label="What to post" value={posts} options={POSTS} onChange={setPosts} />
      {problem}
    </ActionForm>
  );
}

function Connected({ status }: { status: DiscordStatus }): ReactNode {
  const { confirm } = useCampaign();
  const { ask, problem } = useDiscordRequest();
  const question = {
    title: "Disconnect Discord?",
    body: "The webhook is forgotten, and posts that still wait are dropped.",
    action: "Disconnect",
  };
  return (
    <>
      {status.problem ? (
        <Warning>{status.problem}</Warning>
      ) : (
        <p>
          <Badge tone="soul">Connected</Badge> A test post was sent to the channel.
        </p>
      )}
      <Choice
        label="What to post"
        value={status.posts}
        options={POSTS}
        onChange={(posts) => ask({ method: "PUT", body: { posts } })}
      />
      <Action run={async () => (await confirm(question)) && ask({ method: "DELETE" })}>Disconnect</Action>
      {problem}
    </>
  );
}

export function DiscordBridge(): ReactNode {
  const status = useDiscord();
  const { refetch } = status;
  useEffect(() => {
    const timer = setInterval(() => refetch(), RECHECK_MS);
    return () => clearInterval(timer);
  }, [refetch]);
  return (
    <>
      <Hint>A channel hears what the board shows, as it happens. Secrets stay out, and nobody is pinged.</Hint>
      {status.data?.stopped && <Warning>{STOPPED} Paste a new one.</Warning>}
      <Loaded query={status}>{(now) => (now.posts ? <Connected status={now} /> : <Connect />)}</Loaded>
    </>
  );
}

/** For the panel, since nobody would otherwise notice that a channel has gone quiet. */
export function DiscordWarning(): ReactNode {
  const { ask } = useDiscordRequest();
  const { version } = useCampaign();
  const { data, refetch } = useDiscord();
  const [isConnected, isFailing] = [!!data?.posts, !!data?.problem];
  const changed = useRef({ version, at: Date.now() });
  useEffect(() => {
    changed.current = { version, at: Date.now() };
  }, [version]);
  // A failed post changes nothing in the campaign, so the panel has to ask. A quiet table does not.
  useEffect(() => {
    if (!isConnected) return;
    const timer = setInterval(
      () => (isFailing || Date.now() - changed.current.at < POSTING_MS) && refetch(),
      RECHECK_MS,
    );
    return () => clearInterval(timer);
  }, [isConnected, isFailing, refetch]);

  if (!data?.stopped && !data?.problem) return null;
  return (
    <div role="status" className="panel flex flex-wrap items-center gap-2 border-holy/60 px-3 py-2 text-sm text-holy">
      <p className="grow basis-56">{data.problem ?? `${STOPPED} Connect a new one under Bridges.`}</p>
      {data.stopped && (
        <Action size="sm" run={() => ask({ method: "DELETE" })}>
          Got it
        </Action>
      )}
    </div>
  );
}
