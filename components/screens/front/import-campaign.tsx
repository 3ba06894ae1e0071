"use client";

import { type ReactNode, useState } from "react";
import { givePassphrase, keepImportedSeat } from "@/app/actions";
import { FileDrop } from "@/components/ui/file-drop";
import type { Result } from "@/lib/protocol/wire";
import { StartProblem, usePassphrase } from "./passphrase";
import { useEntrance } from "./use-entrance";

export function ImportCampaign(): ReactNode {
  const [progress, setProgress] = useState<number | null>(null);
  const [enter, problem] = useEntrance();
  const passphrase = usePassphrase();

  async function upload(file: File): Promise<Result<string>> {
    const allowed = await givePassphrase(passphrase);
    if (!allowed.ok) return allowed;
    setProgress(0);
    try {
      const { importInParts } = await import("@/lib/live/import-in-parts");
      const { campaignId, token } = await importInParts(file, setProgress);
      return await keepImportedSeat(campaignId, token);
    } catch (error) {
      return { ok: false, status: 400, error: { code: "import_failed", message: (error as Error).message } };
    } finally {
      setProgress(null);
    }
  }

  if (progress !== null) return <progress aria-label="Importing" className="w-full" value={progress} />;
  return (
    <>
      <FileDrop label="Drop or choose an exported campaign" onFiles={([file]) => file && enter(() => upload(file))} />
      {problem && <StartProblem problem={problem} />}
    </>
  );
}
