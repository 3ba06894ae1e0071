import type { ReactNode } from "react";
import { useSeatPath } from "@/components/live/campaign";
import { Button } from "@/components/ui/button";
import { useDraftOfPage } from "@/components/ui/use-draft";

interface Edited {
  text: string;
  edit(text: string): void;
  discard(): void;
  /** Shown when what was edited is no longer the truth. */
  warning: ReactNode;
}

function linesOnlyIn(text: string, other: string): string[] {
  const others = new Set(other.split("\n"));
  return [...new Set(text.split("\n"))].filter((line) => line && !others.has(line));
}

function Lines({ title, lines }: { title: string; lines: string[] }): ReactNode {
  return (
    lines.length > 0 && (
      <div>
        <p className="text-mist">{title}</p>
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
    )
  );
}

/**
 * The user's edits to a text made from the log. All of the seat's pages share them, with a warning if the log has
 * changed.
 */
export function useEdited(key: string, written: string): Edited {
  const page = useSeatPath();
  const [text, setText, discardText] = useDraftOfPage(page, key, written);
  const [original, setOriginal, discardOriginal] = useDraftOfPage<string | null>(page, `original ${key}`, null);
  const isEdited = text !== written;
  const warning = isEdited && original !== null && original !== written && (
    <div role="alert" className="grid grid-cols-1 gap-2 rounded-lg border border-holy/50 bg-holy/10 px-3 py-2 text-sm">
      <b className="text-holy">The story has changed since you edited this.</b>
      <Lines title="No longer so:" lines={linesOnlyIn(original, written)} />
      <Lines title="It would now say:" lines={linesOnlyIn(written, original)} />
      <Button size="sm" className="justify-self-start" onClick={() => setOriginal(written)}>
        Mine is right now
      </Button>
    </div>
  );
  return {
    text,
    warning,
    edit(next) {
      if (!isEdited || original === null) setOriginal(written);
      setText(next);
    },
    discard() {
      discardText();
      discardOriginal();
    },
  };
}
