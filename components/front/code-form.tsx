"use client";

import { type ReactNode, useState } from "react";
import { ActionForm } from "@/components/ui/action";
import { Input } from "@/components/ui/input";

/** Takes any code, or a whole pasted link. The join page sends each kind on to where it belongs. */
export function CodeForm({ label, submit }: { label: string; submit: string }): ReactNode {
  const [typed, setTyped] = useState("");
  const code =
    typed
      .replace(/[?#].*/, "")
      .split("/")
      .findLast((part) => part.trim()) ?? "";
  return (
    <ActionForm
      run={() => location.assign(`/join/${code.replace(/\W/g, "")}`)}
      submit={submit}
      button={{ variant: "default" }}
      className="grid-cols-[1fr_auto] items-end gap-2"
    >
      <Input required label={label} autoCapitalize="characters" spellCheck={false} value={typed} onChange={setTyped} />
    </ActionForm>
  );
}
