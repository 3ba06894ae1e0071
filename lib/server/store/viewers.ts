import "server-only";
import type { Links, Seat, SignOutCause } from "@/lib/campaign/schema/seats";
import { asPaired } from "@/lib/campaign/seats/pairing";
import { SPECTATOR, type State, type Viewer } from "@/lib/campaign/state";
import type { Restore } from "@/lib/protocol/wire";
import { Refusal } from "@/lib/refusal";
import { signedOut } from "@/lib/server/restores";
import { digest } from "@/lib/server/secrets";
import { inTermsOf } from "@/lib/words/terms";

export function noSeat(): Refusal {
  return new Refusal("no_seat", "This needs a seat: open the campaign's link, or send a Bearer token.", 401);
}

const SIGNED_OUT: Record<SignOutCause, string> = {
  removed: "The DM removed this device from the campaign.",
  denied: "The DM said no.",
  moved: "Your character is now played on another device.",
  closed: "The DM closed or replaced the join link before this device had a character.",
  displaced: "The campaign had too many DM devices, and this was the oldest.",
};

function whySignedOut({ links, settings }: State, hash: string, restore?: Restore): Refusal {
  const why = links.signedOut?.findLast(({ tokenHash }) => tokenHash === hash)?.why;
  return why ? new Refusal("signed_out", inTermsOf(settings, SIGNED_OUT[why]), 401, { why }) : signedOut(restore);
}

/** Every seat, and again as each of its paired tokens holds it. */
function holdersOf(state: State): Seat[] {
  const holders: Seat[] = [];
  for (const seat of state.seats.values()) {
    holders.push(seat);
    for (const pairing of seat.pairings ?? []) holders.push(asPaired(seat, pairing));
  }
  return holders;
}

export function seatOf(state: State, token: string | undefined): Seat | undefined {
  const hash = digest(token ?? "");
  return holdersOf(state).find(({ tokenHash }) => tokenHash === hash);
}

/** A spectator's token is the board code itself, so a crowd costs no rows and one new link shuts them all out. */
export function viewerOf(state: State, token: string | undefined, restore?: Restore): Viewer {
  if (!token) throw noSeat();
  const seat = seatOf(state, token);
  if (seat) return seat;
  const hash = digest(token);
  if (hash === digest(state.links.board)) return SPECTATOR;
  throw whySignedOut(state, hash, restore);
}

export function topicOf(state: State, viewer: Viewer): string {
  return viewer.role === "spectator" ? state.links.boardTopic : viewer.topic;
}

export function viewersOf(state: State): Viewer[] {
  return [...holdersOf(state), SPECTATOR];
}

export function codesOf({ join, board, recovery, tv, personal, spent = [], pairingCodes = [] }: Links): string[] {
  return [
    join,
    board,
    recovery,
    ...(tv ? [tv.code] : []),
    ...[...personal, ...spent, ...pairingCodes].map(({ code }) => code),
  ];
}
