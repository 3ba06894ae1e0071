"use client";

import { createContext, type ReactNode, use, useState } from "react";
import { Input } from "@/components/ui/input";

const Context = createContext<{ typed: string; type(text: string): void } | null>(null);

/** Shares one field between starting, importing and the demo, on a server whose operator asks for a passphrase. */
export function PassphraseProvider({ needed, children }: { needed: boolean; children: ReactNode }): ReactNode {
  const [typed, type] = useState("");
  return <Context value={needed ? { typed, type } : null}>{children}</Context>;
}

export function usePassphrase(): string | undefined {
  return use(Context)?.typed;
}

export function PassphraseField(): ReactNode {
  const field = use(Context);
  return (
    field && (
      <Input
        required
        type="password"
        autoComplete="current-password"
        label="Passphrase"
        hint="From whoever runs this server. The demo and an import need it too; players do not."
        value={field.typed}
        onChange={field.type}
      />
    )
  );
}
