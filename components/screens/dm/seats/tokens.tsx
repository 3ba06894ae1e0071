"use client";

import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { useMutation } from "@/components/live/queries";
import { ActionForm } from "@/components/ui/action";
import { Hint, Section, Warning } from "@/components/ui/card";
import { CopyField } from "@/components/ui/copy-field";
import { Input } from "@/components/ui/input";
import { LIMITS } from "@/lib/campaign/limits";
import type { SeatView } from "@/lib/campaign/schema/view";
import { callApi, unwrap } from "@/lib/live/transport";
import type { Issued } from "@/lib/protocol/seats";
import { SeatRow } from "./seat-row";

export function Tokens({ bots }: { bots: SeatView[] }): ReactNode {
  const { pass, terms } = useCampaign();
  const [name, setName] = useState("");
  const issue = useMutation({
    mutationFn: () => unwrap(callApi<Issued>(pass, "/tokens", { method: "POST", body: JSON.stringify({ name }) })),
    onSuccess: () => setName(""),
  });
  const issued = bots.some(({ id }) => id === issue.data?.seatId) && issue.data;
  return (
    <Section title="Bots">
      <Hint>
        A token plays as the {terms.dm} through the API, at /api/v1/campaigns/{pass.campaignId}. It cannot manage seats
        or links.
      </Hint>
      <ul className="empty:hidden">
        {bots.map((seat) => (
          <SeatRow key={seat.id} seat={seat} />
        ))}
      </ul>
      {issued && (
        <>
          <CopyField label="API token" value={issued.token} />
          <p className="text-sm text-holy">Copy it now: it is shown only this once.</p>
        </>
      )}
      <ActionForm
        run={() => issue.isPending || issue.mutate()}
        submit="Issue a token"
        button={{ variant: "default" }}
        className="grid-cols-[1fr_auto] items-end gap-2"
      >
        <Input required label="Bot’s name" maxLength={LIMITS.name} value={name} onChange={setName} />
      </ActionForm>
      {issue.error && <Warning>{issue.error.message}</Warning>}
    </Section>
  );
}
