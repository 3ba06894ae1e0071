"use client";

import { createContext, type ReactNode, use, useState } from "react";
import { Warning } from "@/components/ui/card";
import { Input } from "@/components/ui/input";
import type { StartNeeds } from "@/lib/protocol/screens";

const Context = createContext<{ needs: StartNeeds; typed: string; type(text: string): void } | null>(null);

/** Shares one field between starting, importing and the demo. */
export function PassphraseProvider({ needs, children }: { needs: StartNeeds; children: ReactNode }): ReactNode {
  const [typed, type] = useState("");
  return <Context value={{ needs, typed, type }}>{children}</Context>;
}

export function usePassphrase(): string | undefined {
  return use(Context)?.typed;
}

export function PassphraseField(): ReactNode {
  const field = use(Context);
  if (field?.needs === "setUp") {
    return (
      <Warning>
        Nobody can start a campaign here yet. If you run this server, set INCARNUM_PASSPHRASE, or INCARNUM_OPEN=1 to let
        anyone, and redeploy.
      </Warning>
    );
  }
  return (
    field?.needs === "passphrase" && (
      <Input
        required
        type="password"
        autoComplete="current-password"
        label="Passphrase"
        hint="From whoever runs this server; a laptop shows it as Incarnum starts. Asked once on each device, and never of players."
        value={field.typed}
        onChange={field.type}
      />
    )
  );
}
