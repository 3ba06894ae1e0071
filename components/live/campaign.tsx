"use client";

import { QueryClientProvider, skipToken, useQuery } from "@tanstack/react-query";
import { createContext, Fragment, type ReactNode, use, useState } from "react";
import { deferred } from "@/components/ui/deferred";
import { readStored } from "@/components/ui/storage";
import type { Command } from "@/lib/campaign/schema/commands";
import type { Settings } from "@/lib/campaign/schema/settings";
import type { SentDraft } from "@/lib/live/outbox";
import { isShutOut, type SyncState } from "@/lib/live/sync";
import type { Pass } from "@/lib/live/transport";
import { type Opening, seatPath } from "@/lib/protocol/screens";
import type { Channel, Failure, Reply, Result } from "@/lib/protocol/wire";
import { inTermsOf, termsOf } from "@/lib/words/terms";
import { Announcer } from "./announcer";
import { type Connection, connect, ORPHAN_REFUSED, STATE_KEY } from "./connect";
import { type Feedback, useFeedback } from "./feedback";
import { useEvent } from "./use-event";
import { useRelease } from "./use-release";
import { useSocket } from "./use-socket";
import { usePredicted } from "./use-taps";

const ShutOut = deferred(() => import("./shut-out").then((module) => module.ShutOut));

export interface Campaign extends SyncState, Feedback {
  pass: Pass;
  connection: Connection;
  live: boolean;
  settings: Settings;
  terms: ReturnType<typeof termsOf>;
  /** One tap, followed to its end however long that takes. Null if it was discarded, or refused, having shown why. */
  send(command: Command): Promise<Reply | null>;
  /** The same, for a form that `useDraft` keeps under this name. Unless changed meanwhile, it clears once the tap applies. */
  sendDraft(name: string, command: Command): Promise<Reply | null>;
  /** The same, for a caller that handles a refusal itself. */
  attempt(command: Command): Promise<Result<Reply>>;
  refused(failure: Failure): void;
}

const Context = createContext<Campaign | null>(null);

export function useCampaign(): Campaign {
  return use(Context) as Campaign;
}

const SettingsContext = createContext<Settings | null>(null);

/** For what is drawn many times over: unlike the campaign, the settings do not change with every command. */
export function useSettings(): Settings {
  return use(SettingsContext) as Settings;
}

/** The page of the seat that this screen holds. */
export function useSeatPath(): string {
  const { pass } = useCampaign();
  return "seat" in pass ? seatPath(pass.seat, pass.campaignId) : "/";
}

interface Props {
  pass: Pass;
  /** Over a stream, where a page of explanation would cover the picture. */
  overlay?: boolean;
  children: ReactNode;
}

function Live({
  pass,
  overlay,
  connection,
  channel,
  children,
}: Props & { connection: Connection; channel: Channel }): ReactNode {
  const state = useQuery<SyncState>({ queryKey: STATE_KEY, queryFn: skipToken }).data as SyncState;
  const view = usePredicted(connection, state.view);
  const live = useSocket(connection, channel);
  useRelease(state.release);
  const [feedback, feedbackShown] = useFeedback();
  const { settings } = state.view;
  const terms = termsOf(settings);

  function refused({ code, message }: Failure): null {
    if (code === "discarded") return null;
    feedback.warn(inTermsOf(settings, message));
    // The likeliest cause of a refusal is a screen that has fallen behind.
    void connection.sync.check();
    return null;
  }

  function attempt(command: Command, draft?: SentDraft): Promise<Result<Reply>> {
    // A dialog may be covering the banner that asks.
    if (connection.outbox.waiting[0]?.state === "stalled") {
      feedback.warn("This waits behind an earlier, unanswered tap. Send that one again, or discard it.");
    }
    return connection.attempt(command, draft);
  }

  async function send(command: Command): Promise<Reply | null> {
    const result = await attempt(command);
    return result.ok ? result.value : refused(result.error);
  }

  async function sendDraft(name: string, command: Command): Promise<Reply | null> {
    const result = await attempt(command, { name, text: readStored(name) });
    return result.ok ? result.value : refused(result.error);
  }

  useEvent(connection.signals, ORPHAN_REFUSED, refused);

  if (isShutOut(state.reach)) return !overlay && <ShutOut state={state} />;
  return (
    <Context
      value={{
        ...state,
        ...feedback,
        view,
        pass,
        connection,
        live,
        settings,
        terms,
        send,
        sendDraft,
        attempt,
        refused,
      }}
    >
      <SettingsContext value={settings}>
        {/* After a restore everything starts afresh, or a number that went back would look like a gain. */}
        <Fragment key={state.restarts}>
          {children}
          {"seat" in pass && <Announcer entries={state.entries} version={state.version} settings={settings} />}
        </Fragment>
        {feedbackShown}
      </SettingsContext>
    </Context>
  );
}

/** Keeps everything inside it level with the server. */
export function LiveCampaign({ opening, ...props }: Props & { opening: Opening }): ReactNode {
  const [connection] = useState(() => connect(props.pass, opening));
  return (
    <QueryClientProvider client={connection.client}>
      <Live {...props} connection={connection} channel={opening.channel} />
    </QueryClientProvider>
  );
}
