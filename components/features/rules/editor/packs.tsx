"use client";

import { type ReactNode, useState } from "react";
import { PackPicker } from "@/components/features/rules/sharing/pack-picker";
import { isAsWritten, PackSummary, packTitle } from "@/components/features/rules/sharing/pack-summary";
import { SharePack } from "@/components/features/rules/sharing/share-pack";
import { useLinkedPack } from "@/components/features/rules/sharing/use-linked-pack";
import { useCampaign } from "@/components/live/campaign";
import { Action } from "@/components/ui/action";
import { Card, Hint, Warning } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { packFileOf } from "@/lib/campaign/house/pack-file";
import type { PackFile } from "@/lib/campaign/schema/pack";
import { libraryOf } from "@/lib/packs/library";
import { systemsUsedBy } from "@/lib/packs/systems";
import { displacedBy, draftInPlaceOf, withPackAdded } from "@/lib/packs/take-pack";
import { useEditing } from "./editing";
import { Words } from "./words";

/** Shows a pack, and puts it in the draft in place of the DM's own rules or on top of them. */
function TakePack({ file, onClose }: { file: PackFile; onClose(): void }): ReactNode {
  const { view } = useCampaign();
  const { edit, typed, problems } = useEditing();
  const hasOwn = !isAsWritten(packFileOf(typed));
  const displaced = displacedBy(file, typed.rules);
  const off = systemsUsedBy(file).find((system) => !typed.settings.systems.includes(system));
  const take = (add: boolean): void => {
    edit((draft) => (add ? withPackAdded(draft, file) : draftInPlaceOf(view.rules, file)));
    onClose();
  };
  return (
    <Dialog title={packTitle(file)} onClose={onClose}>
      <PackSummary file={file} own={libraryOf(view)} />
      {off && (
        <Warning>
          Some of this is for {off === "corruption" ? "Corruption" : "Incarnum"}, which this campaign does not play. You
          can switch that on in Settings.
        </Warning>
      )}
      {displaced.length > 0 && (
        <Warning>Even if you add it, it replaces these of yours: {displaced.join(" · ")}.</Warning>
      )}
      <div className="flex flex-wrap gap-2 *:grow">
        {hasOwn && !isAsWritten(file) && (
          <Action
            variant="primary"
            whyNot={problems.length > 0 && "To add to your draft, put it right first."}
            run={() => take(true)}
          >
            Add it to my rules
          </Action>
        )}
        <Action variant={hasOwn ? "default" : "primary"} run={() => take(false)}>
          {hasOwn ? "Replace my rules" : "Put it in my draft"}
        </Action>
      </div>
      <Hint>It goes into your draft. Nothing changes at the table until you adopt that.</Hint>
    </Dialog>
  );
}

/** A pack in the page's own address, as the page for shared rules hands it over. */
export function ArrivingPack(): ReactNode {
  const { linked, forget } = useLinkedPack({ once: true });
  if (!linked) return null;
  if ("file" in linked) return <TakePack file={linked.file} onClose={forget} />;
  return (
    <Dialog title="These rules cannot be read" onClose={forget}>
      <Warning>{linked.problem}</Warning>
    </Dialog>
  );
}

export function Packs(): ReactNode {
  const { typed, library, differs, problems } = useEditing();
  const [picked, setPicked] = useState<PackFile | null>(null);
  return (
    <>
      <Card title="Start from a pack" className="sm:p-5">
        <PackPicker systems={typed.settings.systems} withAuthors onPick={setPicked} />
      </Card>
      <Words />
      <Card title="Share your rules" className="sm:p-5">
        {problems.length > 0 ? (
          <Hint>Put your draft right, and it can be shared.</Hint>
        ) : (
          <SharePack table={typed} library={library} />
        )}
        {differs && problems.length === 0 && <Hint>This shares your draft as it stands.</Hint>}
      </Card>
      {picked && <TakePack file={picked} onClose={() => setPicked(null)} />}
    </>
  );
}
