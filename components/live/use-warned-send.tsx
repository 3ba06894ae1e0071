"use client";

import { useQueryClient } from "@tanstack/react-query";
import type { Command, CommandType } from "@/lib/campaign/schema/commands";
import type { Preview } from "@/lib/campaign/schema/preview";
import type { View } from "@/lib/campaign/schema/view";
import type { Reply } from "@/lib/protocol/wire";
import { type Warning, warningsOf } from "@/lib/risk/warnings";
import { logOf } from "@/lib/words/story";
import { inTermsOf } from "@/lib/words/terms";
import { describeEntry } from "@/lib/words/wording";
import { useCampaign } from "./campaign";
import { doesHarm } from "./differences";
import type { Question } from "./feedback";
import { PreviewOf, previewQuery } from "./preview";
import { WarningList } from "./warning-list";

export interface Forewarned {
  /** The control that was pressed already shows this command's warnings or its preview, so nothing is asked. */
  shown?: boolean;
  /** A question that this move asks even when it is harmless. Any warnings join it. */
  ask?: Question;
  /** The name under which `useDraft` keeps this move's form, which clears once the move applies. */
  draft?: string;
}

export type WarnedSend = (command: Command, how?: Forewarned) => Promise<Reply | null>;

const TITLES: Record<Warning["about"], string> = {
  possession: "This could end in Possession",
  death: "This could end in death",
  void: "This could end in the Void",
  uncounted: "The odds cannot be counted",
  overwrite: "Replace what is there?",
  discard: "Let it go?",
};

const ACTIONS: Partial<Record<CommandType, string>> = {
  narrativeLoss: "Drain anyway",
  assault: "Drain anyway",
  vileFoe: "Call for saves anyway",
  answerSave: "Roll anyway",
  answerAllSaves: "Roll anyway",
  longRest: "Rest anyway",
  markCorruption: "Mark anyway",
  correct: "Correct anyway",
  removeFromLibrary: "Remove",
  dismissPrompt: "Withdraw",
  placeCharacter: "Retire",
};

/** Only these settings can move a character or close a prompt, and only if there is one to move or close. */
function needsPreview({ prompts, shortRest, rules, characters }: View, command: Command): boolean {
  if (command.type !== "changeSettings") return ["undo", "amend", "setRules"].includes(command.type);
  const { systems, longRest, concentration } = command.settings ?? {};
  const atStake =
    prompts.length > 0 || shortRest || "maxIncarnum" in rules.numbers || characters.some((who) => who.concentration);
  return atStake && (!!systems || !!longRest || concentration === false);
}

/**
 * The DM's `send`. A move that can Possess, kill, overwrite or discard says so first, and any other goes straight out.
 * It gives null if the DM thinks better of it.
 */
export function useWarnedSend(): WarnedSend {
  const campaign = useCampaign();
  const { view, entries, settings, send, sendDraft, confirm, warn } = campaign;
  const queries = useQueryClient();

  function questionOnWarnings(command: Command, { shown, ask }: Forewarned): Question | undefined {
    const [first] = shown ? [] : warningsOf(view, command);
    if (!first) return ask;
    const action = first.about === "overwrite" ? "Replace" : (ACTIONS[command.type] ?? "Go on anyway");
    return { title: TITLES[first.about], action, ...ask, calm: false, details: <WarningList command={command} /> };
  }

  function questionOnPreview(command: Command, preview: Preview, { ask }: Forewarned): Question | undefined {
    const details = <PreviewOf command={command} />;
    if (command.type !== "undo" && command.type !== "amend") {
      const endsRest =
        view.shortRest &&
        command.type === "changeSettings" &&
        command.settings?.systems?.includes("incarnum") === false;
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
    const entry = logOf(entries).find(({ version }) => version === command.version);
    const action = command.type === "undo" ? "Undo" : "Amend";
    const body = entry && <span className="line-clamp-3">{describeEntry(entry, settings)}</span>;
    return { title: `${action} this?`, body, details, action, calm: true };
  }

  return async (command, how = {}) => {
    let question: Question | undefined;
    if (how.shown || !needsPreview(view, command)) question = questionOnWarnings(command, how);
    else {
      const preview = await queries
        .fetchQuery(previewQuery(campaign, command))
        .catch((error: Error) => warn(inTermsOf(settings, error.message)));
      if (!preview) return null;
      question = questionOnPreview(command, preview, how);
    }
    if (question && !(await confirm(question))) return null;
    return how.draft ? sendDraft(how.draft, command) : send(command);
  };
}
