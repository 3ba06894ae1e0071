import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import type { Failure, SeatKind } from "@/lib/protocol/wire";
import { Notice } from "./notice";

const WAY_BACK: Record<SeatKind, string> = {
  player: "Open the campaign’s join link and tap your character’s name. Nothing has been lost.",
  dm: "Open your recovery link. If it is lost, “incarnum recover” on the computer that hosts the campaign prints a new one.",
};

/** A page that could not be opened: why, and what to do. */
export function Refused({ status, error, seat }: { status: number; error: Failure; seat?: SeatKind }): ReactNode {
  if (status === 401 && seat) return <Notice title="This browser has no seat here">{WAY_BACK[seat]}</Notice>;
  if (status < 429) return <Notice title="This link does not work">{error.message}</Notice>;
  const retry = (
    <Button asChild variant="primary">
      <a href="?">Try again</a>
    </Button>
  );
  return (
    <Notice title={status === 503 ? "The database is not answering" : "Not just now"} action={retry}>
      {error.message}
    </Notice>
  );
}
