"use client";

import { type ReactNode, useEffect, useState } from "react";
import { markOf, shortTime } from "@/components/features/seats/seat-labels";
import { useCampaign } from "@/components/live/campaign";
import { useMutation } from "@/components/live/queries";
import { usePanel } from "@/components/screens/dm/panel";
import { Action, ActionForm } from "@/components/ui/action";
import { Badge } from "@/components/ui/badge";
import { Hint, Row, Section, Warning } from "@/components/ui/card";
import { CopyField } from "@/components/ui/copy-field";
import { Checkbox, Input } from "@/components/ui/input";
import { LIMITS } from "@/lib/campaign/limits";
import type { SeatView } from "@/lib/campaign/schema/view";
import { REGATHER_MINUTES } from "@/lib/campaign/seats/seat-access";
import { callApi, unwrap } from "@/lib/live/transport";
import type { Issued } from "@/lib/protocol/seats";
import { namesOf } from "@/lib/words/lists";
import { inTermsOf } from "@/lib/words/terms";
import { onlookersWarning } from "./onlookers";

function ReplaceJoinToo({ warning, onChange }: { warning: string; onChange(on: boolean): void }): ReactNode {
  const [on, setOn] = useState(true);
  function change(ticked: boolean): void {
    setOn(ticked);
    onChange(ticked);
  }
  return (
    <div>
      <Checkbox checked={on} onChange={change}>
        Replace the join link, so that they cannot come straight back
      </Checkbox>
      {on && warning && <Hint>{warning}</Hint>}
    </div>
  );
}

function Seat({ seat }: { seat: SeatView }): ReactNode {
  const { view, settings, terms, send, confirm } = useCampaign();
  const { party, open, presenceOf } = usePanel();
  const { id, role, bot, characterIds, device, joinedAt } = seat;
  const name = inTermsOf(settings, seat.name);
  const hasNamesake = view.dm?.seats.some((other) => other.id !== id && other.name === seat.name);
  const label = hasNamesake ? `${name} ${markOf(seat)}` : name;
  const verb = bot ? "Revoke" : "Remove";

  async function remove(): Promise<void> {
    const isDmDevice = role === "dm" && !bot;
    let body = "That device is signed out at once. Its characters stay in the party.";
    if (bot) body = "The token stops working at once.";
    if (isDmDevice) {
      body =
        "That device is signed out at once. The recovery link would let it back in, so it is replaced too: save the new one.";
    }
    let replaceJoin = role === "player" && !!view.dm?.joinsOpen;
    const details = replaceJoin && (
      <ReplaceJoinToo
        warning={onlookersWarning(view, id)}
        onChange={(on) => {
          replaceJoin = on;
        }}
      />
    );
    if (!(await confirm({ title: `${verb} ${label}?`, body, details, action: verb }))) return;
    if ((await send({ type: "removeSeat", seatId: id, replaceJoin })) && isDmDevice) open({ name: "invite" });
  }

  const own = id === view.seat?.id;
  const presence = !bot && !own && presenceOf(id);
  const actions = own ? (
    <Badge>This device</Badge>
  ) : (
    <Action size="sm" aria-label={`${verb} ${label}`} run={remove}>
      {verb}
    </Action>
  );
  const played = namesOf(party.filter((character) => characterIds.includes(character.id)));
  const about = [
    role === "dm" ? `${terms.dm}’s device` : `Plays ${played || "nobody yet"}`,
    device,
    joinedAt && `since ${shortTime(joinedAt)}`,
  ];
  return (
    <Row actions={actions}>
      <b>{label}</b> {presence && <Badge tone={presence === "Online" ? "soul" : "plain"}>{presence}</Badge>}
      {!bot && <Hint>{about.filter(Boolean).join(" · ")}</Hint>}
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
  const { view, connection, send, confirm } = useCampaign();
  const { open } = usePanel();
  const seats = view.dm?.seats ?? [];
  useEffect(() => void connection.sync.check(), [connection]);
  async function setJoins(on: boolean): Promise<void> {
    const body = !on && onlookersWarning(view);
    if (!body || (await confirm({ title: "Close joins?", body, action: "Close joins" })))
      await send({ type: "setJoins", open: on });
  }
  async function regather(): Promise<void> {
    if (view.dm?.joinsOpen || (await send({ type: "setJoins", open: false, regather: true }))) open({ name: "invite" });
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
      <Checkbox checked={view.dm?.joinsOpen ?? false} onChange={setJoins}>
        The join link lets new devices in
      </Checkbox>
      <Section title="Has this computer’s address changed?">
        <Hint>
          Phones know their seat by the address. Have everyone scan the new code and tap their name, then approve them
          all at once.
          {!view.dm?.joinsOpen &&
            ` Joins stay closed to newcomers, and the link takes these requests for ${REGATHER_MINUTES} minutes.`}
        </Hint>
        <Action run={regather}>Get everyone back in</Action>
      </Section>
      <Tokens bots={seats.filter(({ bot }) => bot)} />
    </>
  );
}
