"use client";

import { QueryClientProvider, skipToken, useQuery } from "@tanstack/react-query";
import { createContext, type ReactNode, use, useState } from "react";
import { Notice } from "@/components/front/notice";
import type { Command } from "@/lib/campaign/schema/commands";
import type { Settings } from "@/lib/campaign/schema/settings";
import { inTermsOf, termsOf } from "@/lib/chronicle/terms";
import type { SyncState } from "@/lib/live/sync";
import type { Pass } from "@/lib/live/transport";
import { type Opening, seatPath } from "@/lib/protocol/screens";
import type { Channel, Failure, Reply } from "@/lib/protocol/wire";
import { Announcer } from "./announcer";
import { type Connection, connect, STATE_KEY } from "./connect";
import { type Feedback, useFeedback } from "./feedback";
import { useSocket } from "./use-socket";

export interface Campaign extends SyncState, Feedback {
  pass: Pass;
  connection: Connection;
  live: boolean;
  settings: Settings;
  terms: ReturnType<typeof termsOf>;
  /** Gives null if it was refused, having shown why. */
  send(command: Command): Promise<Reply | null>;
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
  children: ReactNode;
}

function Live({
  pass,
  connection,
  channel,
  children,
}: Props & { connection: Connection; channel: Channel }): ReactNode {
  const state = useQuery<SyncState>({ queryKey: STATE_KEY, queryFn: skipToken }).data as SyncState;
  const live = useSocket(connection.sync, channel, state);
  const [feedback, feedbackShown] = useFeedback();
  const { settings } = state.view;
  const terms = termsOf(settings);

  function refused({ message }: Failure): null {
    feedback.warn(inTermsOf(settings, message));
    // The likeliest cause of a refusal is a screen that has fallen behind.
    void connection.sync.check();
    return null;
  }

  async function send(command: Command): Promise<Reply | null> {
    const result = await connection.outbox.send(command);
    return result.ok ? result.value : refused(result.error);
  }

  if (state.reach === "deleted") return <Notice title="This campaign is gone">The {terms.dm} has deleted it.</Notice>;
  if (state.reach === "signedOut") {
    return (
      <Notice title={"seat" in pass ? "This device is signed out" : "This board link was replaced"}>
        {"seat" in pass && "Its seat was removed, or the character has moved to another device. "}
        Ask the {terms.dm} for a link to come back in.
      </Notice>
    );
  }
  return (
    <Context value={{ ...state, ...feedback, pass, connection, live, settings, terms, send, refused }}>
      <SettingsContext value={settings}>{children}</SettingsContext>
      {feedbackShown}
      <Announcer entries={state.entries} version={state.version} settings={settings} />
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
