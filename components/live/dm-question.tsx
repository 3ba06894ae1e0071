import type { Command } from "@/lib/campaign/schema/commands";
import type { Preview } from "@/lib/campaign/schema/preview";
import type { Campaign } from "./campaign";
import { doesHarm } from "./differences";
import type { Question } from "./feedback";
import { EntryNamed, PreviewOf } from "./preview";
import { previewQuery } from "./preview-query";

/** What the DM is asked, given a command's preview. It is fetched with the preview, so that no phone loads it. */
export function questionForDm(
  sender: Pick<Campaign, "view" | "pass" | "version" | "restarts">,
  command: Command,
  preview: Preview,
  ask?: Question,
): Question | undefined {
  const { shortRest } = sender.view;
  const { queryKey } = previewQuery(sender, command);
  const details = <PreviewOf command={command} fetched={{ queryKey, preview }} />;
  if (command.type === "undo" || command.type === "amend") {
    const action = command.type === "undo" ? "Undo" : "Amend";
    return { title: `${action} this?`, body: <EntryNamed command={command} />, details, action, calm: true };
  }
  const endsRest =
    shortRest && command.type === "changeSettings" && command.settings?.systems?.includes("incarnum") === false;
  if (!doesHarm(preview) && !endsRest) return ask;
  const both = (
    <>
      {ask?.details}
      {endsRest && <p>The short rest ends.</p>}
      {details}
    </>
  );
  return { title: "This change has a cost", action: "Change anyway", ...ask, calm: false, details: both };
}
