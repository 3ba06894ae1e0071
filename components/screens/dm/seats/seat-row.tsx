"use client";

import { type ReactNode, useState } from "react";
import { markOf, shortTime } from "@/components/features/seats/seat-labels";
import { useCampaign } from "@/components/live/campaign";
import { usePanel } from "@/components/screens/dm/panel";
import { Action } from "@/components/ui/action";
import { Badge } from "@/components/ui/badge";
import { Hint, Row } from "@/components/ui/card";
import { Checkbox } from "@/components/ui/input";
import type { SeatView } from "@/lib/campaign/schema/view";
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

export function SeatRow({ seat }: { seat: SeatView }): ReactNode {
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
