"use client";

import { Download } from "lucide-react";
import { createContext, type ReactNode, use } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Action } from "@/components/ui/action";
import type { ButtonProps } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/input";
import { parseStored, readStored, writeStored } from "@/components/ui/storage";
import { useStoredText } from "@/components/ui/use-stored-text";
import { apiUrl } from "@/lib/live/transport";
import { copyAge } from "@/lib/words/backup-time";

/** Whether the server backs campaigns up. Where it does not, the DM's device keeps the copies. */
export const KeepsBackups = createContext(true);

interface Copies {
  last?: { at: number; version: number };
  declined?: boolean;
}

/** Kept in the browser, since it is this device that has the files. */
function useCopies(): [Copies, (change: Copies) => void] {
  const key = `incarnum copies ${useCampaign().pass.campaignId}`;
  const text = useStoredText(key);
  const update = (change: Copies): void =>
    writeStored(key, JSON.stringify({ ...parseStored<Copies>(readStored(key)), ...change }));
  return [parseStored<Copies>(text) ?? {}, update];
}

/** Fetches the whole export before saving it, so that one which was cut short never counts as a copy. */
function useSaveCopy(): (version?: number) => Promise<void> {
  const { pass, version: shown, warn } = useCampaign();
  const [, update] = useCopies();
  return async (version = shown) => {
    const response = await fetch(apiUrl(pass, "/export")).catch(() => null);
    const file = response?.ok && (await response.blob().catch(() => null));
    if (!response || !file) {
      const refusal = await response?.json().catch(() => null);
      return warn(`No copy of the campaign was saved. ${refusal?.error?.message ?? "Check the Wi-Fi and try again."}`);
    }
    const link = document.createElement("a");
    link.download = /filename="(.+)"/.exec(response.headers.get("content-disposition") ?? "")?.[1] ?? "";
    link.href = URL.createObjectURL(file);
    link.click();
    // Safari reads the file only after it has asked whether to save it.
    setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
    update({ last: { at: Date.now(), version } });
  };
}

/** What End the night does about a copy, given the version that it made. */
export function useNightlyCopy(): (version: number) => void {
  const [[{ declined }], keepsBackups, save] = [useCopies(), use(KeepsBackups), useSaveCopy()];
  return (version) => void (!keepsBackups && !declined && save(version));
}

export function ExportButton({ children = "Export the campaign", ...props }: ButtonProps): ReactNode {
  const save = useSaveCopy();
  return (
    <Action {...props} run={() => save()}>
      <Download aria-hidden /> {children}
    </Action>
  );
}

export function NightlyCopySetting(): ReactNode {
  const [{ declined }, update] = useCopies();
  if (use(KeepsBackups)) return null;
  return (
    <Checkbox checked={!declined} onChange={(on) => update({ declined: !on })}>
      End the night saves an export to this device
    </Checkbox>
  );
}

export function LastCopy(): ReactNode {
  const { version } = useCampaign();
  const [{ last }] = useCopies();
  if (use(KeepsBackups)) return null;
  const since = last && last.version < version ? "" : ", and is up to date";
  return (
    <section aria-label="Copies" className="flex flex-wrap items-center gap-x-2 text-sm text-mist">
      <p>
        This server keeps no backups.{" "}
        {last
          ? `The last copy on this device is from ${copyAge(last.at, Date.now())}${since}.`
          : "This device has no copy."}
      </p>
      <ExportButton variant="ghost" size="sm">
        Save a copy
      </ExportButton>
    </section>
  );
}
