"use client";

import { type ReactNode, useEffect } from "react";
import { useCampaign } from "@/components/live/campaign";
import { usePanel } from "@/components/screens/dm/panel";
import { Action } from "@/components/ui/action";
import { Hint, Section } from "@/components/ui/card";
import { Checkbox } from "@/components/ui/input";
import { REGATHER_MINUTES } from "@/lib/campaign/seats/seat-access";
import { onlookersWarning } from "./onlookers";
import { SeatRow } from "./seat-row";
import { Tokens } from "./tokens";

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
            <SeatRow key={seat.id} seat={seat} />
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
