"use client";

import { type UseQueryResult, useMutation } from "@tanstack/react-query";
import { Check, Send } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Loaded } from "@/components/live/loaded";
import { useApi } from "@/components/live/use-api";
import { Action, ActionForm } from "@/components/ui/action";
import { Badge } from "@/components/ui/badge";
import { Hint, Warning } from "@/components/ui/card";
import { Input } from "@/components/ui/input";
import { Choice, optionsOf } from "@/components/ui/toggle";
import type { Posts } from "@/lib/campaign/schema/discord";
import { callApi, unwrap } from "@/lib/live/transport";
import type { DiscordStatus } from "@/lib/protocol/discord";

const POSTS = optionsOf<Posts>(["moments", "all"], { moments: "Big moments", all: "Every roll" });
const STOPPED = "Discord no longer has this table’s webhook, so posting has stopped.";
const RECHECK_MS = 5000;

function useDiscord(): UseQueryResult<DiscordStatus> {
  const changed = useCampaign().entries.findLast(({ type }) => type === "discord");
  return useApi<DiscordStatus>("/discord", changed?.version);
}

interface Request {
  method: "PUT" | "DELETE" | "POST";
  path?: string;
  body?: object;
  key?: string;
}

/** `ask` gives whether the server agreed. If not, `problem` says why. */
function useRequest(): { ask(request: Request): Promise<boolean>; problem: ReactNode } {
  const { pass } = useCampaign();
  const { mutateAsync, error } = useMutation({
    mutationFn: ({ method, path = "", body, key }: Request) => {
      const headers = key ? { "idempotency-key": key } : undefined;
      return unwrap(callApi(pass, `/discord${path}`, { method, headers, body: JSON.stringify(body) }));
    },
    networkMode: "always",
  });
  return {
    ask: (request) =>
      mutateAsync(request).then(
        () => true,
        () => false,
      ),
    problem: error && <Warning>{error.message}</Warning>,
  };
}

function Connect(): ReactNode {
  // Not a draft: the URL is a credential, and stays out of the browser's storage.
  const [url, setUrl] = useState("");
  const [posts, setPosts] = useState<Posts>("moments");
  const { ask, problem } = useRequest();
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
  const { ask, problem } = useRequest();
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
  const { ask } = useRequest();
  if (!useDiscord().data?.stopped) return null;
  return (
    <div role="status" className="panel flex flex-wrap items-center gap-2 border-holy/60 px-3 py-2 text-sm text-holy">
      <p className="grow basis-56">{STOPPED} Connect a new one under Bridges.</p>
      <Action size="sm" run={() => ask({ method: "DELETE" })}>
        Got it
      </Action>
    </div>
  );
}

function PostRecap({ text }: { text: string }): ReactNode {
  const { ask, problem } = useRequest();
  const [key] = useState(() => String(Math.random()));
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
