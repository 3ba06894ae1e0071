"use client";

import { type ReactNode, useRef } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Loaded } from "@/components/live/loaded";
import { useApi } from "@/components/live/use-api";
import { Button } from "@/components/ui/button";
import { Warning } from "@/components/ui/card";
import { CopyButton } from "@/components/ui/copy-field";
import { CONTROL } from "@/components/ui/input";
import type { Recap as Told } from "@/lib/chronicle/recap";
import { cn } from "@/lib/cn";
import { PostToDiscord } from "./post-to-discord";
import { RecapPicture } from "./recap-picture";
import { useEdited } from "./use-edited";

/** A recap holds only what the board has shown, so the DM is warned when that leaves something out. */
function Withheld(): ReactNode {
  const { dm, characters } = useCampaign().view;
  const held = characters.filter(({ id }) => dm?.held.includes(id)).map(({ name }) => name);
  if (dm?.stage.frozen) {
    return <Warning>The board is frozen, so this leaves out every change since. Thaw it for the whole story.</Warning>;
  }
  return held.length > 0 && <Warning>This leaves out what you have yet to reveal of {held.join(" and ")}.</Warning>;
}

function Editable({ recap }: { recap: Told }): ReactNode {
  const { text, edit, discard, warning } = useEdited(`recap ${recap.title}`, recap.text);
  const field = useRef<HTMLTextAreaElement>(null);
  return (
    <>
      {warning}
      <textarea
        ref={field}
        aria-label="Recap"
        rows={12}
        value={text}
        className={cn(CONTROL, "py-2")}
        onChange={({ target }) => edit(target.value)}
      />
      <div className="flex flex-wrap gap-2 *:grow">
        <CopyButton variant="primary" field={field} label="Recap" value={text} />
        <PostToDiscord text={text} />
        {text !== recap.text && <Button onClick={discard}>Drop my edits</Button>}
      </div>
    </>
  );
}

/** Of the latest game night, unless given other bounds. It follows the table, unless told which version to stay at. */
export function Recap({ bounds, asOf }: { bounds?: { from: number; to: number }; asOf?: number }): ReactNode {
  const { version } = useCampaign();
  return (
    <Loaded query={useApi<Told>("/recap", asOf ?? version, bounds)}>
      {(recap) => (
        <div className="grid grid-cols-1 gap-2">
          <Withheld />
          <Editable recap={recap} />
          {recap.chart.length > 0 && <RecapPicture recap={recap} />}
        </div>
      )}
    </Loaded>
  );
}
