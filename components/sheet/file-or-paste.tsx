"use client";

import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { ActionForm } from "@/components/ui/action";
import { Warning } from "@/components/ui/card";
import { FileDrop } from "@/components/ui/file-drop";
import { Textarea } from "@/components/ui/input";
import { MAX_IMPORT_BYTES } from "@/lib/import/limits";
import { callApi, unwrap } from "@/lib/live/transport";

interface Props<Preview> {
  /** The route that reads it. */
  path: string;
  label: string;
  example: string;
  onRead(previews: Preview[]): void;
}

/** Takes dropped, picked or pasted files to the server, which reads them and changes nothing. */
export function FileOrPaste<Preview>({ path, label, example, onRead }: Props<Preview>): ReactNode {
  const { pass } = useCampaign();
  const [pasted, setPasted] = useState("");

  async function preview(body: Blob): Promise<Preview> {
    const from = body instanceof File ? `${body.name}: ` : "";
    if (body.size > MAX_IMPORT_BYTES)
      throw new Error(`${from}This is too large. The limit is ${MAX_IMPORT_BYTES / 2 ** 20} MB.`);
    return unwrap(callApi<Preview>(pass, path, { method: "POST", body })).catch((error: Error) => {
      throw new Error(from + error.message);
    });
  }
  const read = useMutation({ mutationFn: (files: Blob[]) => Promise.all(files.map(preview)), onSuccess: onRead });

  return (
    <div
      className="grid gap-3"
      onPaste={({ clipboardData }) => {
        // Spreadsheets also put a picture of the cells on the clipboard.
        if (clipboardData.files.length > 0 && !clipboardData.getData("text")) read.mutate([...clipboardData.files]);
      }}
    >
      <FileDrop multiple label={read.isPending ? "Reading…" : label} onFiles={read.mutate} />
      <ActionForm run={() => read.mutate([new Blob([pasted])])} submit="Preview" button={{ variant: "default" }}>
        <Textarea required label="Or paste it here" placeholder={example} value={pasted} onChange={setPasted} />
      </ActionForm>
      {read.error && <Warning>{read.error.message}</Warning>}
    </div>
  );
}

export function ImportWarnings({ warnings }: { warnings: string[] }): ReactNode {
  if (warnings.length === 0) return null;
  return (
    <ul
      aria-label="Guessed or skipped"
      className="grid list-disc gap-1 rounded-lg border border-holy/50 py-2 pr-3 pl-7 text-sm text-holy"
    >
      {[...new Set(warnings)].map((warning) => (
        <li key={warning}>{warning}</li>
      ))}
    </ul>
  );
}
