"use client";

import { type ReactNode, useState } from "react";
import { ActionForm } from "@/components/ui/action";
import { Hint, Warning } from "@/components/ui/card";
import { Input } from "@/components/ui/input";
import { OnceReady } from "@/components/ui/once-ready";
import { sharedRulesPath } from "@/lib/packs/address";
import { codeIn } from "@/lib/protocol/codes";

/** Takes any code, or a whole pasted link, whatever address it has. The join page sends each kind to its place. */
export function CodeForm({ label, submit, hint }: { label: string; submit: string; hint?: string }): ReactNode {
  const [typed, setTyped] = useState("");
  const [empty, setEmpty] = useState(false);
  function open(): void {
    const code = codeIn(typed);
    const path = sharedRulesPath(typed) || (code && `/join/${code}`);
    setEmpty(!path);
    if (path) location.assign(path);
  }
  return (
    <div className="grid grid-cols-1 gap-1">
      <OnceReady>
        <ActionForm
          run={open}
          submit={submit}
          button={{ variant: "default" }}
          className="grid-cols-[1fr_auto] items-end gap-2"
        >
          <Input
            required
            label={label}
            autoCapitalize="characters"
            spellCheck={false}
            value={typed}
            onChange={setTyped}
          />
        </ActionForm>
      </OnceReady>
      {empty && <Warning>There is no code in that.</Warning>}
      {hint && <Hint>{hint}</Hint>}
    </div>
  );
}
