import { Download } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { backUpNow, lookInBackup } from "@/app/computer/actions";
import { Action } from "@/components/ui/action";
import { Button } from "@/components/ui/button";
import { Card, Disclosure, Hint, Row } from "@/components/ui/card";
import { FileDrop } from "@/components/ui/file-drop";
import { fetchResult } from "@/lib/live/transport";
import { type BackupsOverview, backupUrl } from "@/lib/protocol/computer";
import { entryCount } from "@/lib/words/entry-count";
import { useOwnerAction } from "./use-owner-action";

type BackupFile = BackupsOverview["files"][number];

function describeContents({ campaigns }: BackupFile): string {
  if (!campaigns) return "Not opened yet";
  const each = campaigns.map(({ name, version, damage }) => `${name} (${damage ? "damaged" : entryCount(version)})`);
  return each.join(", ") || "No campaign can be read from it";
}

function FileRow({ file, look }: { file: BackupFile; look(): unknown }): ReactNode {
  const actions = (
    <>
      {!file.campaigns && (
        <Action size="sm" run={look}>
          Look inside
        </Action>
      )}
      <Button asChild size="sm">
        <a href={backupUrl(file.name)} download aria-label={`Save the backup of ${file.time}`}>
          Save
        </a>
      </Button>
    </>
  );
  return (
    <Row actions={actions}>
      <b>{file.time}</b>
      <p className="line-clamp-2 text-sm text-mist">{describeContents(file)}</p>
    </Row>
  );
}

export function Backups({ folder, files }: BackupsOverview): ReactNode {
  const router = useRouter();
  const [run, problem] = useOwnerAction();
  const [news, setNews] = useState("");
  const [latest] = files;
  function tell(sentence: string): void {
    setNews(sentence);
    router.refresh();
  }
  async function add([file]: File[]): Promise<void> {
    if (!file) return;
    setNews(`Reading ${file.name}…`);
    const sent = fetchResult(backupUrl(file.name), { method: "PUT", body: file }).finally(() => setNews(""));
    await run(sent, () => tell("Added. Its campaigns can now be brought back."));
  }
  return (
    <Card title="Backups" className="sm:p-5">
      <p>
        {latest ? `The latest is of ${latest.time}.` : "There is none yet."}{" "}
        <span className="text-mist">One is taken every 15 minutes of play, and when Incarnum stops.</span>
      </p>
      <div className="grid grid-cols-1 gap-2 sm:grid-cols-2">
        <Action
          run={() => run(backUpNow(), (taken) => tell(taken ? "Backed up." : "There is nothing new to back up."))}
        >
          Back up now
        </Action>
        {latest && (
          <Button asChild>
            <a href={backupUrl(latest.name)} download>
              <Download aria-hidden /> Save the latest elsewhere
            </a>
          </Button>
        )}
      </div>
      <Hint>They share this computer’s disk, so keep one somewhere else. It holds every campaign’s secrets.</Hint>
      <Disclosure summary="Every backup, and adding one">
        <p className="text-sm text-mist wrap-anywhere">They are in {folder}</p>
        <ul aria-label="Backups" className="empty:hidden">
          {files.map((file) => (
            <FileRow key={file.name} file={file} look={() => run(lookInBackup(file.name))} />
          ))}
        </ul>
        <FileDrop label="Add a backup that was saved elsewhere" onFiles={add} />
      </Disclosure>
      <p role="status" className="text-sm text-soul empty:hidden">
        {news}
      </p>
      {problem}
    </Card>
  );
}
