"use client";

import { type ReactNode, useState } from "react";
import { ActionForm } from "@/components/ui/action";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Warning } from "@/components/ui/card";
import { FileDrop } from "@/components/ui/file-drop";
import { Input } from "@/components/ui/input";
import type { System } from "@/lib/campaign/schema/character";
import type { PackFile } from "@/lib/campaign/schema/pack";
import { OUR_PACKS } from "@/lib/packs/ours";
import { MAX_PACK_BYTES, readPackFile, readPackLink } from "@/lib/packs/sharing";
import { type Opened, opened } from "./use-linked-pack";

function Offer({
  name,
  about,
  ours,
  onClick,
}: {
  name: string;
  about: string;
  ours?: boolean;
  onClick(): void;
}): ReactNode {
  return (
    <li>
      <Button className="block w-full py-2 text-left font-normal" onClick={onClick}>
        <span className="flex flex-wrap items-center gap-x-2">
          <b className="font-serif text-lg">{name}</b>{" "}
          {ours && (
            <Badge tone="soul" className="text-xs">
              Ours, not the author’s
            </Badge>
          )}
        </span>
        <span className="block text-sm text-mist">{about}</span>
      </Button>
    </li>
  );
}

interface Props {
  /** Our packs for other rule sets are not offered. Left out, all are. */
  systems?: readonly System[];
  /** Also offers no pack at all. */
  withAuthors?: boolean;
  onPick(file: PackFile): void;
}

/** One of our packs, or a friend's link or file. */
export function PackPicker({ systems, withAuthors, onPick }: Props): ReactNode {
  const [link, setLink] = useState("");
  const [problem, setProblem] = useState<string | null>(null);
  function take(result: Opened): void {
    setProblem("problem" in result ? result.problem : null);
    if ("file" in result) onPick(result.file);
  }
  async function upload(file: File): Promise<void> {
    const bytes = new Uint8Array(await file.slice(0, MAX_PACK_BYTES + 1).arrayBuffer());
    take(opened(() => readPackFile(bytes)));
  }
  return (
    <>
      <ul className="grid grid-cols-1 gap-1.5">
        {OUR_PACKS.filter(({ system }) => systems?.includes(system) ?? true).map(({ pack, about }) => (
          <Offer key={pack.name} ours name={pack.name} about={about} onClick={() => onPick(pack)} />
        ))}
        {withAuthors && (
          <Offer
            name="The author’s rules"
            about="Every number as written, and nothing added."
            onClick={() => onPick({})}
          />
        )}
      </ul>
      <ActionForm
        run={() => take(opened(() => readPackLink(link)))}
        submit="Look"
        button={{ variant: "default" }}
        className="grid-cols-[1fr_auto] items-end gap-2"
      >
        <Input required label="A friend’s link" spellCheck={false} value={link} onChange={setLink} />
      </ActionForm>
      <FileDrop label="Drop or choose a file of rules" onFiles={([file]) => file && upload(file)} />
      {problem && <Warning>{problem}</Warning>}
    </>
  );
}
