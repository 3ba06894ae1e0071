"use client";

import { createContext, type ReactNode, use, useState } from "react";
import { Warning } from "@/components/ui/card";
import { Input } from "@/components/ui/input";
import type { StartNeeds } from "@/lib/protocol/screens";
import type { Failure } from "@/lib/protocol/wire";

const Context = createContext<{ needs: StartNeeds; typed: string; type(text: string): void } | null>(null);

/** Shares one field between starting, importing and the demo. */
export function PassphraseProvider({ needs, children }: { needs: StartNeeds; children: ReactNode }): ReactNode {
  const [typed, type] = useState("");
  return <Context value={{ needs, typed, type }}>{children}</Context>;
}

export function usePassphrase(): string | undefined {
  return use(Context)?.typed;
}

/** True of a hosted server whose operator has not yet said who may start a campaign. */
export function useStartingClosed(): boolean {
  return use(Context)?.needs === "setUp";
}

/** Why the demo or an import was refused. Their passphrase is typed elsewhere on the page. */
export function StartProblem({ problem: { code, message } }: { problem: Failure }): ReactNode {
  const needsIt = code === "passphrase_needed";
  return <Warning>{needsIt ? "First type this server’s passphrase, under Start a campaign." : message}</Warning>;
}

export function PassphraseField(): ReactNode {
  const field = use(Context);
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
