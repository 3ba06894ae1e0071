"use client";

import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { useMutation } from "@/components/live/queries";
import { ActionForm } from "@/components/ui/action";
import { Warning } from "@/components/ui/card";
import { FileDrop } from "@/components/ui/file-drop";
import { Textarea } from "@/components/ui/input";
import { useDraft } from "@/components/ui/use-draft";
import { beyondFileUrl } from "@/lib/import/beyond/link";
import { MAX_IMPORT_BYTES } from "@/lib/import/limits";
import { callApi, unwrap } from "@/lib/live/transport";

interface Props<Preview> {
  /** The route that reads it. */
  path: string;
  label: string;
  example: string;
  onRead(previews: Preview[]): void;
}

function BeyondSteps({ url }: { url: string }): ReactNode {
  return (
    <div role="status" className="rounded-lg border border-soul/50 px-3 py-2 text-sm">
      <b>That is a D&D Beyond link. To fetch its file:</b>
      <ol className="list-decimal pl-5">
        <li>On D&D Beyond, set the character’s privacy to Public.</li>
        <li>
          <a href={url} target="_blank" rel="noreferrer" className="font-bold text-soul underline">
            Open the character’s file
          </a>
          , a page of plain text.
        </li>
        <li>Copy all of it and paste it below, or save it and choose it above.</li>
      </ol>
    </div>
  );
}

/** Takes dropped, picked or pasted files to the server, which reads them and changes nothing. */
export function FileOrPaste<Preview>({ path, label, example, onRead }: Props<Preview>): ReactNode {
  const { pass } = useCampaign();
  const [pasted, setPasted, discard] = useDraft(`pasted ${path}`, "");
  const [beyondFile, setBeyondFile] = useState<string | null>(null);

  async function preview(body: Blob): Promise<Preview> {
    const from = body instanceof File ? `${body.name}: ` : "";
    if (body.size > MAX_IMPORT_BYTES)
      throw new Error(`${from}This is too large. The limit is ${MAX_IMPORT_BYTES / 2 ** 20} MB.`);
    return unwrap(callApi<Preview>(pass, path, { method: "POST", body })).catch((error: Error) => {
      throw new Error(from + error.message);
    });
  }
  const read = useMutation({
    mutationFn: (files: Blob[]) => Promise.all(files.map(preview)),
    onSuccess(previews) {
      discard();
      onRead(previews);
    },
  });

  function take(text: string, wasPasted: boolean): void {
    const url = wasPasted ? beyondFileUrl(text) : null;
    if (url) setBeyondFile(url);
    setPasted(url ? "" : text);
  }

  return (
    <div
      className="grid gap-3"
      onPaste={({ clipboardData }) => {
        // Spreadsheets also put a picture of the cells on the clipboard.
        if (clipboardData.files.length > 0 && !clipboardData.getData("text")) read.mutate([...clipboardData.files]);
      }}
    >
      <FileDrop multiple label={read.isPending ? "Reading…" : label} onFiles={read.mutate} />
      {beyondFile && <BeyondSteps url={beyondFile} />}
      <ActionForm run={() => read.mutate([new Blob([pasted])])} submit="Preview" button={{ variant: "default" }}>
        <Textarea
          required
          label="Or paste it here"
          placeholder={example}
          value={pasted}
          onChange={(text) => take(text, text.length > pasted.length + 1)}
        />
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
