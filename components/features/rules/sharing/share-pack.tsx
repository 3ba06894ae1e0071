"use client";

import { BookOpen, Download } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { toggled } from "@/components/features/toggled";
import { Button } from "@/components/ui/button";
import { Hint, Warning } from "@/components/ui/card";
import { CopyField } from "@/components/ui/copy-field";
import { Checkbox } from "@/components/ui/input";
import type { RuledTable } from "@/lib/campaign/characters/status";
import { whyTooLarge } from "@/lib/campaign/check-library";
import { PACK_SHELVES } from "@/lib/campaign/limits";
import type { PackLibrary, PackShelf } from "@/lib/campaign/schema/library";
import { onlyShelves } from "@/lib/packs/library";
import { packAsLink, packAsText, packToShare } from "@/lib/packs/sharing";
import { allOf } from "@/lib/words/lists";
import { counted } from "@/lib/words/terms";

/** Discord's limit for one message. */
const CHAT_LENGTH = 2000;

export function SharePack({ table, library }: { table: RuledTable; library: PackLibrary }): ReactNode {
  // Players know the spells. Creatures and scenes are the DM's secrets.
  const [shelves, setShelves] = useState<PackShelf[]>(["spells"]);
  const [withSecrets, setWithSecrets] = useState(false);
  const secrets = (["trigger", "table", "tag"] as const).flatMap((kind) => {
    const count = table.rules[`${kind}s`].filter(({ secret }) => secret).length;
    return count > 0 ? counted(count, `secret ${kind}`) : [];
  });
  const { link, text, tooLarge } = useMemo(() => {
    const file = packToShare(table, withSecrets, onlyShelves(library, shelves));
    return { link: packAsLink(location.origin, file), text: packAsText(file), tooLarge: whyTooLarge(file.library) };
  }, [table, withSecrets, library, shelves]);
  const isLong = link.length > CHAT_LENGTH;
  return (
    <>
      {secrets.length > 0 && (
        <Checkbox checked={withSecrets} onChange={setWithSecrets}>
          Include my {allOf(secrets)}
        </Checkbox>
      )}
      {PACK_SHELVES.filter((shelf) => library[shelf]?.length).map((shelf) => (
        <Checkbox
          key={shelf}
          checked={shelves.includes(shelf)}
          onChange={(on) => setShelves(toggled(shelves, shelf, on))}
        >
          Include my {counted(library[shelf]?.length ?? 0, shelf.slice(0, -1))}
        </Checkbox>
      ))}
      {tooLarge ? (
        <Warning>{tooLarge.message} Leave some out to share it.</Warning>
      ) : (
        <>
          <CopyField label="Link to these rules" value={link} />
          <Hint>
            The rules are inside the link, and no character is. If its address does not open for a friend, they paste it
            into “Have a code or a link?” on any server’s front page.
          </Hint>
          {isLong && (
            <p role="status" className="text-holy">
              This link is too long for a chat message: it has {link.length.toLocaleString("en")} characters, and
              Discord takes {CHAT_LENGTH.toLocaleString("en")}. Send the file.
            </p>
          )}
          <div className="flex flex-wrap gap-2">
            <Button asChild variant={isLong ? "primary" : "default"}>
              <a
                download={`${table.rules.name || "House rules"}.rules.json`}
                href={`data:application/json;charset=utf-8,${encodeURIComponent(text)}`}
              >
                <Download aria-hidden /> Save as a file
              </a>
            </Button>
            <Button asChild variant="ghost">
              <a href={link} target="_blank" rel="noreferrer">
                <BookOpen aria-hidden /> See its page
              </a>
            </Button>
          </div>
        </>
      )}
    </>
  );
}
