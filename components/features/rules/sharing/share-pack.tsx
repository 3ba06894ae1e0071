"use client";

import { Download } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { Button } from "@/components/ui/button";
import { Hint } from "@/components/ui/card";
import { CopyField } from "@/components/ui/copy-field";
import { Checkbox } from "@/components/ui/input";
import type { RuledTable } from "@/lib/campaign/characters/status";
import { packAsLink, packAsText, packToShare } from "@/lib/packs/sharing";
import { counted } from "@/lib/words/terms";

/** Discord's limit for one message. */
const CHAT_LENGTH = 2000;

export function SharePack({ table }: { table: RuledTable }): ReactNode {
  const [withSecrets, setWithSecrets] = useState(false);
  const secrets = (["trigger", "table"] as const).flatMap((kind) => {
    const count = table.rules[`${kind}s`].filter(({ secret }) => secret).length;
    return count > 0 ? counted(count, `secret ${kind}`) : [];
  });
  const { link, text } = useMemo(() => {
    const file = packToShare(table, withSecrets);
    return { link: packAsLink(location.origin, file), text: packAsText(file) };
  }, [table, withSecrets]);
  return (
    <>
      {secrets.length > 0 && (
        <Checkbox checked={withSecrets} onChange={setWithSecrets}>
          Include my {secrets.join(" and ")}
        </Checkbox>
      )}
      <CopyField label="Link to these rules" value={link} />
      <Hint>
        The rules are inside the link, and no character is. If its address does not open for a friend, they paste it
        into “Have a code or a link?” on any server’s front page.
        {link.length > CHAT_LENGTH && " It is too long for some chats, so the file may travel better."}
      </Hint>
      <Button asChild className="justify-self-start">
        <a
          download={`${table.rules.name || "House rules"}.rules.json`}
          href={`data:application/json;charset=utf-8,${encodeURIComponent(text)}`}
        >
          <Download aria-hidden /> Save as a file
        </a>
      </Button>
    </>
  );
}
