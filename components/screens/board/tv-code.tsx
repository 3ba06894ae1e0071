import type { ReactNode } from "react";
import { Notice } from "@/components/art/notice";
import { Button } from "@/components/ui/button";
import { Warning } from "@/components/ui/card";

/** Asks for a TV code, and asks again after a wrong one. A plain form, since a TV's browser may run little else. */
export function TvCode({ typed, problem }: { typed?: string; problem?: string }): ReactNode {
  const form = (
    <form action="/tv" className="grid gap-2">
      <label className="grid gap-1 text-sm text-mist">
        TV code
        <input
          required
          // biome-ignore lint/a11y/noAutofocus: it is the page's one field, and a remote control is slow to reach it
          autoFocus
          name="code"
          defaultValue={typed}
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          className="numeral min-h-14 w-full rounded-lg border border-edge bg-night px-3 text-center text-3xl tracking-[0.15em] text-moon"
        />
      </label>
      {problem && <Warning>{problem}</Warning>}
      <Button type="submit" variant="primary">
        Show the board
      </Button>
    </form>
  );
  return (
    <Notice lit={!problem} title={problem ? "This link does not work" : "Put the party on this screen"} action={form}>
      The code is in the control panel, under Board. It works for ten minutes.
    </Notice>
  );
}
