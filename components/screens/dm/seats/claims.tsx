"use client";

import type { ReactNode } from "react";
import { markOf, shortTime } from "@/components/features/seats/seat-labels";
import { useCampaign } from "@/components/live/campaign";
import { Action } from "@/components/ui/action";
import { Badge } from "@/components/ui/badge";
import { Hint, Row } from "@/components/ui/card";
import type { SeatView, View } from "@/lib/campaign/schema/view";
import { namesOf } from "@/lib/words/lists";

/** The seats that are asking for a character. */
export function claimsIn(view: View): SeatView[] {
  return view.dm?.seats.filter(({ claim }) => view.characters.some(({ id }) => id === claim)) ?? [];
}

function hasRival(seat: SeatView, claims: SeatView[]): boolean {
  return claims.some((other) => other !== seat && other.claim === seat.claim);
}

/** Leaves out rival claims, which only the DM can decide between. */
export function undisputedClaims(view: View): SeatView[] {
  const claims = claimsIn(view);
  return claims.filter((seat) => !hasRival(seat, claims));
}

export function ApproveAll(): ReactNode {
  const { view, send } = useCampaign();
  const claims = claimsIn(view);
  const seatIds = undisputedClaims(view).map(({ id }) => id);
  if (seatIds.length < 2) return null;
  return (
    <Action
      size="sm"
      variant="primary"
      run={() => send({ type: "answerClaims", seatIds, approve: true, withOthers: true })}
    >
      {seatIds.length === claims.length ? "Approve all" : `Approve the ${seatIds.length} undisputed`}
    </Action>
  );
}

const RECENT_MS = 10 * 60_000;

/** Presence is reported late, so the old device also counts as in use if it joined at about the same time. */
function isInUse(old: SeatView, claimant: SeatView, online: readonly string[]): boolean {
  const apart = Math.abs(Date.parse(old.joinedAt ?? "") - Date.parse(claimant.joinedAt ?? ""));
  return online.includes(old.id) || apart < RECENT_MS;
}

function Claim({ seat, claims }: { seat: SeatView; claims: SeatView[] }): ReactNode {
  const { view, online, send } = useCampaign();
  const name = view.characters.find(({ id }) => id === seat.claim)?.name;
  const rival = hasRival(seat, claims);
  const old = view.dm?.seats.find(({ characterIds }) => characterIds.some((id) => id === seat.claim));
  const others = view.characters.filter(
    ({ id, retired }) => old?.characterIds.includes(id) && !retired && !claims.some(({ claim }) => claim === id),
  );
  const own = view.characters.filter(({ id }) => seat.characterIds.includes(id));

  const answer = (label: string, how: { approve: boolean; withOthers?: true }): ReactNode => (
    <Action
      size="sm"
      variant={how.approve && !how.withOthers ? "primary" : "default"}
      aria-label={`${label}${how.withOthers ? ":" : ""} ${name}${rival ? ` on ${markOf(seat)}` : ""}`}
      run={() => send({ type: "answerClaims", seatIds: [seat.id], ...how })}
    >
      {label}
    </Action>
  );
  const actions = (
    <>
      {answer("Approve", { approve: true })}
      {others.length > 0 &&
        answer(others.length > 1 ? "Move them all" : "Move both", { approve: true, withOthers: true })}
      {answer("Deny", { approve: false })}
    </>
  );
  return (
    <Row actions={actions}>
      <Badge tone="holy">{markOf(seat)}</Badge> asks to play <b>{name}</b>
      <Hint>
        {[seat.device, own.length > 0 ? `plays ${namesOf(own)}` : seat.joinedAt && shortTime(seat.joinedAt)]
          .filter(Boolean)
          .join(" · ")}
      </Hint>
      {rival && <Hint>Ask which letters their screen shows.</Hint>}
      {old && isInUse(old, seat, online) && (
        <Hint>
          Device {markOf(old)} was playing {name} just now.
        </Hint>
      )}
      {others.length > 0 && <Hint>The old device also plays {namesOf(others)}.</Hint>}
    </Row>
  );
}

/** Rows for the list of what waits for the DM. */
export function Claims(): ReactNode {
  const claims = claimsIn(useCampaign().view);
  return claims.map((seat) => <Claim key={seat.id} seat={seat} claims={claims} />);
}
