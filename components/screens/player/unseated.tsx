"use client";

import { keepPreviousData } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { listParty } from "@/app/actions";
import { markOf } from "@/components/features/seats/seat-labels";
import { useCampaign } from "@/components/live/campaign";
import { useQuery } from "@/components/live/queries";
import { Action } from "@/components/ui/action";
import { Card, Hint, Section } from "@/components/ui/card";
import { deferred } from "@/components/ui/deferred";
import { unwrap } from "@/lib/live/transport";

// Wanted once, so it is not worth every phone's first load.
const AddCharacter = deferred(() =>
  import("@/components/features/sheet/add-character").then((module) => module.AddCharacter),
);

export function AnotherCharacter({ onAdded, importFirst }: { onAdded(): void; importFirst?: boolean }): ReactNode {
  const { view, pass, terms, send } = useCampaign();
  const { seat } = view;
  const ownIds = seat?.characterIds ?? [];
  const party = useQuery({
    queryKey: ["party to claim", view.characters.length],
    queryFn: () => unwrap(listParty(pass.campaignId)),
    placeholderData: keepPreviousData,
  });
  const others = party.data?.filter(({ id }) => !ownIds.includes(id)) ?? [];

  const [awaited, setAwaited] = useState(seat?.claim);
  if (seat?.claim && seat.claim !== awaited) setAwaited(seat.claim);
  const approved = !!awaited && ownIds.includes(awaited);
  useEffect(() => void (approved && onAdded()), [approved, onAdded]);

  if (seat?.claim) {
    return (
      <>
        <p role="status" className="font-serif text-xl">
          Waiting for the {terms.dm} to confirm that you are {seat.claimName}.
        </p>
        <p className="rounded-xl bg-night p-3 text-center text-mist">
          They see this device as{" "}
          <b className="numeral block pt-2 text-5xl tracking-widest text-soul">{markOf(seat)}</b>
        </p>
        <Action run={() => send({ type: "claimCharacter", characterId: null })}>That is not me</Action>
      </>
    );
  }
  return (
    <>
      {seat?.claimsOnly ? (
        <Hint>Joins are closed, so nobody new can be added.</Hint>
      ) : (
        <AddCharacter onAdded={onAdded} importFirst={importFirst} />
      )}
      {others.length > 0 && (
        <Section title={`${seat?.claimsOnly ? "Ask" : "Or ask"} the ${terms.dm} for`} className="mt-2">
          <div className="flex flex-wrap gap-1.5">
            {others.map(({ id, name }) => (
              <Action key={id} className="max-w-full" run={() => send({ type: "claimCharacter", characterId: id })}>
                <span className="truncate">{name}</span>
              </Action>
            ))}
          </div>
        </Section>
      )}
    </>
  );
}

/** A seat with no character yet. Whoever came here without one most likely has a file to bring. */
export function Unseated(): ReactNode {
  const waiting = useCampaign().view.seat?.claim;
  return (
    <>
      <h1 className="py-3 font-serif text-3xl font-semibold">{waiting ? "Almost in" : "You have a seat"}</h1>
      <Card title="Your character" className="mb-4">
        <AnotherCharacter importFirst onAdded={() => scrollTo(0, 0)} />
      </Card>
    </>
  );
}
