import type { ReactNode } from "react";
import { Notice } from "@/components/art/notice";
import { TvCodeForm } from "@/components/live/tv-code-form";

/** Asks for a TV code, and asks again after a wrong one. */
export function TvCode({ typed, problem }: { typed?: string; problem?: string }): ReactNode {
  const form = <TvCodeForm typed={typed} problem={problem} />;
  return (
    <Notice lit={!problem} title={problem ? "This link does not work" : "Put the party on this screen"} action={form}>
      The code is in the control panel, under TV board. It works for ten minutes.
    </Notice>
  );
}
