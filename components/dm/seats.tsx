"use client";

import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Action, ActionForm } from "@/components/ui/action";
import { Badge } from "@/components/ui/badge";
import { Hint, Row, Section, Warning } from "@/components/ui/card";
import { CopyField } from "@/components/ui/copy-field";
import { Checkbox, Input } from "@/components/ui/input";
import { LIMITS } from "@/lib/campaign/limits";
import type { SeatView } from "@/lib/campaign/schema/view";
import { inTermsOf } from "@/lib/chronicle/terms";
import { callApi, unwrap } from "@/lib/live/transport";
import type { Issued } from "@/lib/protocol/wire";
import { usePanel } from "./panel";

function Seat({ seat: { id, name, role, bot, characterIds } }: { seat: SeatView }): ReactNode {
  const { view, online, settings, terms, send, confirm } = useCampaign();
  const characters = usePanel().party.filter((character) => characterIds.includes(character.id));
  const verb = bot ? "Revoke" : "Remove";
  const body = bot
    ? "The token stops working at once."
    : "That device is signed out at once. Its characters stay in the party.";
  const remove = async (): Promise<unknown> =>
    (await confirm({ title: `${verb} ${name}?`, body, action: verb })) && send({ type: "removeSeat", seatId: id });
  const own = id === view.seat?.id;
  const actions = own ? (
    <Badge>This device</Badge>
  ) : (
    <Action size="sm" aria-label={`${verb} ${name}`} run={remove}>
      {verb}
    </Action>
  );
  return (
    <Row actions={actions}>
      <b>{inTermsOf(settings, name)}</b>{" "}
      {!bot && !own && (online.includes(id) ? <Badge tone="soul">Online</Badge> : <Badge>Not online</Badge>)}
      {!bot && (
        <Hint>
          {role === "dm"
            ? `${terms.dm}’s device`
            : `Plays ${characters.map((character) => character.name).join(", ") || "nobody yet"}`}
        </Hint>
      )}
    </Row>
  );
}

function Tokens({ bots }: { bots: SeatView[] }): ReactNode {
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
          <Seat key={seat.id} seat={seat} />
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

export function Seats(): ReactNode {
  const { view, connection, send } = useCampaign();
  const { open } = usePanel();
  const seats = view.dm?.seats ?? [];
  useEffect(() => void connection.sync.check(), [connection]);
  async function regather(): Promise<void> {
    if (view.dm?.joinsOpen || (await send({ type: "setJoins", open: true }))) open({ name: "invite" });
  }
  return (
    <>
      <ul aria-label="Seats">
        {seats
          .filter(({ bot }) => !bot)
          .map((seat) => (
            <Seat key={seat.id} seat={seat} />
          ))}
      </ul>
      <Checkbox checked={view.dm?.joinsOpen ?? false} onChange={(on) => send({ type: "setJoins", open: on })}>
        The join link lets new devices in
      </Checkbox>
      <Section title="Has this computer’s address changed?">
        <Hint>
          Phones know their seat by the address. Have everyone scan the new code and tap their name, then approve them
          all at once.
        </Hint>
        <Action run={regather}>Get everyone back in</Action>
      </Section>
      <Tokens bots={seats.filter(({ bot }) => bot)} />
    </>
  );
}
