import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Warning } from "@/components/ui/card";

/** A plain form, since a TV's browser may run little else. */
export function TvCodeForm({ typed, problem }: { typed?: string; problem?: string }): ReactNode {
  return (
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
}
