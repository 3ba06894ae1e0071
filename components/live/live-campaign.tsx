"use client";

import { Fragment, type ReactNode, useEffect, useState, useSyncExternalStore } from "react";
import { deferred, fetchDeferredCodeLater } from "@/components/ui/deferred";
import { DialogNotice } from "@/components/ui/dialog-notice";
import { isShutOut } from "@/lib/live/sync";
import type { Pass } from "@/lib/live/transport";
import type { Opening } from "@/lib/protocol/screens";
import type { Channel } from "@/lib/protocol/wire";
import { termsOf } from "@/lib/words/terms";
import { Announcer } from "./announcer";
import { CampaignContext, SettingsContext } from "./campaign";
import { type Connection, connect } from "./connect";
import { useFeedback } from "./feedback";
import type { Laptop } from "./refused";
import { useRelease } from "./use-release";
import { useSend } from "./use-send";
import { useSocket } from "./use-socket";
import { usePredicted } from "./use-taps";
import { WaitingTaps } from "./waiting-taps";

const ShutOut = deferred(() => import("./shut-out").then((module) => module.ShutOut));

const WAITING_TAPS = <WaitingTaps />;

interface Props {
  pass: Pass;
  /** Over a stream, where a page of explanation would cover the picture. */
  overlay?: boolean;
  laptop?: Laptop;
  children: ReactNode;
}

function Live({
  pass,
  overlay,
  laptop,
  connection,
  channel,
  children,
}: Props & { connection: Connection; channel: Channel }): ReactNode {
  const state = useSyncExternalStore(connection.state.watch, connection.state.get, connection.state.get);
  const view = usePredicted(connection, state.view);
  const live = useSocket(connection, channel);
  useRelease(state.release);
  const [feedback, feedbackShown] = useFeedback();
  const { settings } = state.view;
  const terms = termsOf(settings);

  const send = useSend({ ...state, view, pass, connection, ...feedback });

  if (isShutOut(state.reach)) return !overlay && <ShutOut state={state} laptop={laptop} />;
  return (
    <CampaignContext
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
      }}
    >
      <SettingsContext value={settings}>
        {/* After a restore everything starts afresh, or a number that went back would look like a gain. */}
        <Fragment key={state.restarts}>
          <DialogNotice value={WAITING_TAPS}>{children}</DialogNotice>
          {view.role === "dm" && <Announcer entries={state.entries} version={state.version} settings={settings} />}
        </Fragment>
        {feedbackShown}
      </SettingsContext>
    </CampaignContext>
  );
}

/** Gives its children the campaign, and keeps it up to date. */
export function LiveCampaign({ opening, ...props }: Props & { opening: Opening }): ReactNode {
  const [connection] = useState(() => connect(props.pass, opening));
  useEffect(fetchDeferredCodeLater, []);
  return <Live {...props} connection={connection} channel={opening.channel} />;
}
