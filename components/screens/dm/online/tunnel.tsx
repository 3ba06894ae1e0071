"use client";

import { Globe } from "lucide-react";
import type { ReactNode } from "react";
import { closeTunnel, openTunnel } from "@/app/computer/actions";
import { Banner } from "@/components/live/banner";
import { useCampaign } from "@/components/live/campaign";
import { usePanel } from "@/components/screens/dm/panel";
import { undisputedClaims } from "@/components/screens/dm/seats/claims";
import { Action } from "@/components/ui/action";
import { Hint, Warning } from "@/components/ui/card";
import { unwrap } from "@/lib/live/transport";
import type { Reach } from "@/lib/protocol/reach";
import type { Result } from "@/lib/protocol/wire";
import { namesOf } from "@/lib/words/lists";
import { useReach } from "./use-reach";

const DOWNLOADS = "https://developers.cloudflare.com/cloudflare-one/connections/connect-networks/downloads/";
const WHO_SEES = "Cloudflare carries all that passes through, secrets included, and could read it.";
const CLOSING = {
  title: "Close this table to the internet?",
  body: "Everyone who came by this address is cut off, and it cannot be had again.",
  action: "Close the tunnel",
};

function useTunnel(): { open(): Promise<void>; close(): Promise<void>; hasPlayers: boolean } {
  const { view, send, warn } = useCampaign();
  const { refetch } = useReach(false);
  const hasPlayers = !!view.dm?.seats.some(({ role, characterIds }) => role === "player" && characterIds.length > 0);
  const ask = (action: Promise<Result<void>>): Promise<unknown> =>
    unwrap(action).then(
      () => refetch(),
      (error: Error) => warn(error.message),
    );
  return {
    hasPlayers,
    async open() {
      await ask(openTunnel());
      // Browsers keep seats by address, so at a new one the party must be able to ask for their characters.
      if (hasPlayers && !view.dm?.joinsOpen) await send({ type: "setJoins", open: false, regather: true });
    },
    close: async () => void (await ask(closeTunnel())),
  };
}

/** The way to a tunnel that is not open. With no `tunnel`, this is not the owner's browser. */
export function OpenTunnel({ tunnel }: Pick<Reach, "tunnel">): ReactNode {
  const { open } = useTunnel();
  if (!tunnel) return <Hint>Only the browser that Incarnum opened, on the computer that runs it, can do this.</Hint>;
  if (tunnel.state === "missing") {
    return (
      <p className="text-sm">
        It needs Cloudflare’s free program.{" "}
        <a href={DOWNLOADS} target="_blank" rel="noreferrer" className="font-bold text-soul underline">
          Download cloudflared
        </a>
        , unpack it if it is an archive, and put it in <b className="wrap-anywhere">{tunnel.folder}</b>. A button then
        appears here.
      </p>
    );
  }
  if (tunnel.state !== "closed") {
    return (
      <p role="status" className="animate-pulse font-bold text-soul">
        Asking Cloudflare for an address…
      </p>
    );
  }
  return (
    <>
      <Hint>{WHO_SEES} A visitor needs one of your links to see a campaign.</Hint>
      {tunnel.failure && <Warning>{tunnel.failure}</Warning>}
      <Action variant="primary" run={open}>
        <Globe aria-hidden /> Open this table to the internet
      </Action>
    </>
  );
}

/** Every old device is stranded at the old address, so each player's other characters come along too. */
function LetBackIn(): ReactNode {
  const { view, send } = useCampaign();
  const claims = undisputedClaims(view);
  if (claims.length === 0) return null;
  const seatIds = claims.map(({ id }) => id);
  return (
    <Action variant="primary" run={() => send({ type: "answerClaims", seatIds, approve: true, withOthers: true })}>
      Let {namesOf(view.characters.filter(({ id }) => claims.some(({ claim }) => claim === id)))} back in
    </Action>
  );
}

export function WhileTunnelIsOpen(): ReactNode {
  const { close, hasPlayers } = useTunnel();
  const { confirm } = useCampaign();
  return (
    <div className="col-span-full grid grid-cols-1 gap-2 rounded-xl border p-3">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <p className="grow basis-64 text-sm text-mist">
          <b className="text-moon">Open to the internet until Incarnum stops.</b> {WHO_SEES}
          {hasPlayers && " The address is new each time: send the join link, and each player taps their own name."}
        </p>
        <Action size="sm" run={async () => (await confirm(CLOSING)) && close()}>
          Close the tunnel
        </Action>
      </div>
      <LetBackIn />
    </div>
  );
}

/** On the panel, because a tunnel that dies tells nobody, and its players cannot. */
export function TunnelWarning(): ReactNode {
  const tunnel = useReach(false).data?.tunnel;
  const { open, close } = useTunnel();
  const panel = usePanel();
  if (tunnel?.state !== "closed" || !tunnel.failure) return null;
  const actions = (
    <>
      <Action size="sm" run={() => open().then(() => panel.open({ name: "invite" }))}>
        Open it again
      </Action>
      <Action size="sm" variant="ghost" run={close}>
        Leave it closed
      </Action>
    </>
  );
  return (
    <div role="status" className="text-sm">
      <Banner actions={actions}>
        <b>This table is not open to the internet.</b> {tunnel.failure}
      </Banner>
    </div>
  );
}
