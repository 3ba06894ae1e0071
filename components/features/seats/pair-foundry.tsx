"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/live/campaign";
import { useMutation } from "@/components/live/queries";
import { Action } from "@/components/ui/action";
import { Hint, Row, Warning } from "@/components/ui/card";
import { useHasPassed } from "@/components/ui/use-has-passed";
import type { SeatView } from "@/lib/campaign/schema/view";
import { callApi, unwrap } from "@/lib/live/transport";
import type { PairingCode } from "@/lib/protocol/seats";
import { shortTime } from "./seat-labels";

/** The Foundry browsers that play as these seats, each with a way to revoke it. */
export function Pairings({ seats }: { seats: SeatView[] }): ReactNode {
  const { pass, view, warn } = useCampaign();
  const unpair = (pairingId: string): Promise<unknown> =>
    unwrap(callApi(pass, "/pairings", { method: "DELETE", query: { pairingId } })).catch((error: Error) =>
      warn(error.message),
    );
  return (
    <ul aria-label="Paired with Foundry" className="empty:hidden">
      {seats.flatMap(
        (seat) =>
          seat.pairings?.map(({ id, device, at }) => (
            <Row
              key={id}
              actions={
                <Action size="sm" run={() => unpair(id)}>
                  Unpair
                </Action>
              }
            >
              <b>{seat.id === view.seat?.id ? "Your" : `${seat.name}’s`} Foundry</b>
              <Hint>{[device, `since ${shortTime(at)}`].filter(Boolean).join(" · ")}</Hint>
            </Row>
          )) ?? [],
      )}
    </ul>
  );
}

function Code({ characterId }: { characterId?: string }): ReactNode {
  const { pass } = useCampaign();
  const offer = useMutation({
    mutationFn: () =>
      unwrap(callApi<PairingCode>(pass, "/pairings", { method: "POST", body: JSON.stringify({ characterId }) })),
    networkMode: "always",
  });
  const expired = useHasPassed(offer.data?.expiresAt);
  if (offer.data && !expired) {
    return (
      <p className="rounded-xl bg-night p-3 text-center text-mist">
        In Foundry’s token controls, press the link button and type
        <output aria-label="Pairing code" className="numeral block py-2 text-3xl tracking-widest text-soul">
          {offer.data.code.replace(/.{5}/, "$& ")}
        </output>
        It works once, within ten minutes.
      </p>
    );
  }
  return (
    <>
      <Action run={() => offer.mutateAsync().catch(() => null)}>Get a pairing code</Action>
      {offer.error && <Warning>{offer.error.message}</Warning>}
    </>
  );
}

/** Gives a code to type into Foundry. It goes from the screen once it is used, or has run out. */
export function PairingCodeButton({ characterId }: { characterId?: string }): ReactNode {
  return <Code key={useCampaign().view.seat?.pairings?.at(-1)?.id} characterId={characterId} />;
}

export function PairFoundry({ character }: { character: { id: string; name: string } }): ReactNode {
  const { view } = useCampaign();
  return (
    <>
      <Hint>
        With the Incarnum module on, casting a spell in Foundry rolls {character.name}’s Strain here. This device stays
        signed in.
      </Hint>
      <PairingCodeButton characterId={character.id} />
      <Pairings seats={view.seat ? [view.seat] : []} />
    </>
  );
}
