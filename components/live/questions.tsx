import type { Command, CommandType } from "@/lib/campaign/schema/commands";
import type { View } from "@/lib/campaign/schema/view";
import { UNANSWERED } from "@/lib/live/unanswered";
import type { Result } from "@/lib/protocol/wire";
import { STAKES } from "@/lib/risk/stakes";
import { type Warning, warningsIn, warningsOf } from "@/lib/risk/warnings";
import type { Campaign } from "./campaign";
import type { Question } from "./feedback";
import { fetchPreview } from "./preview-query";
import { stakesShown, WarningList, Warnings } from "./warning-list";

export type Sender = Omit<Campaign, "send" | "live" | "settings" | "terms">;

const TITLES: Record<Warning["about"], string> = {
  possession: "This could end in Possession",
  death: "This could end in death",
  void: "This could end in the Void",
  uncounted: "The odds cannot be counted",
  overwrite: "Replace what is there?",
  discard: "Let it go?",
};

const ACTIONS: Partial<Record<CommandType, string>> = {
  cast: "Cast anyway",
  acceptWhisper: "Give in anyway",
  mightOfTheSoul: "Roll anyway",
  tasteOfDarkness: "Stay anyway",
  narrativeLoss: "Drain anyway",
  assault: "Drain anyway",
  vileFoe: "Call for saves anyway",
  answerSave: "Roll anyway",
  answerAllSaves: "Roll anyway",
  startShortRest: "Rest anyway",
  longRest: "Rest anyway",
  markCorruption: "Mark anyway",
  correct: "Correct anyway",
  amend: "Amend anyway",
  removeFromLibrary: "Remove",
  dismissPrompt: "Withdraw",
  placeCharacter: "Retire",
};

function questionOn(
  command: Command,
  warnings: Warning[],
  details: Question["details"],
  ask?: Question,
): Question | undefined {
  const [first] = warnings;
  if (!first) return ask;
  const action = first.about === "overwrite" ? "Replace" : (ACTIONS[command.type] ?? "Go on anyway");
  const ofPossession = warnings.some(({ about }) => about === "possession");
  return { title: TITLES[first.about], action, ...ask, calm: false, ofPossession, details };
}

export function questionOnView({ view, connection }: Sender, command: Command, ask?: Question): Question | undefined {
  const waiting = connection.outbox.waiting.map((tap) => tap.command);
  // The cast's form showed its odds. If the typed dice make Possession certain they have been rolled, so there is
  // nothing to ask.
  const isDone = command.type === "cast" && command.faces !== undefined && waiting.length === 0;
  const warnings = warningsOf(stakesShown(view, command, waiting)).filter(
    ({ about, certain }) => !(isDone && certain && about === "possession"),
  );
  return questionOn(command, warnings, <WarningList command={command} waiting={waiting} exactly />, ask);
}

/** Of the settings, only these can move a character or close a prompt, and only if there is one to move or close. */
export function needsPreview({ prompts, shortRest, rules, characters }: View, command: Command): boolean {
  if (command.type !== "changeSettings") return STAKES[command.type] === "previewed";
  const { systems, longRest, concentration } = command.settings ?? {};
  const atStake =
    prompts.length > 0 || shortRest || "maxIncarnum" in rules.numbers || characters.some((who) => who.concentration);
  return atStake && (!!systems || !!longRest || concentration === false);
}

const UNREACHED: Warning = { about: "uncounted", text: "The table cannot be reached to work out what this would do." };

export async function questionOnPreview(
  sender: Sender,
  command: Command,
  ask?: Question,
): Promise<Result<Question | undefined>> {
  const { view } = sender;
  const [preview, forDm] = await Promise.all([
    fetchPreview(sender, command),
    view.dm && import("./dm-question").catch(() => null),
  ]);
  if (view.dm) {
    if (!preview.ok) return preview;
    if (!forDm) return { ok: false, status: 503, error: UNANSWERED };
    return { ok: true, value: forDm.questionForDm(sender, command, preview.value, ask) };
  }
  const warnings = preview.ok ? warningsIn(preview.value.risks, view.characters) : [UNREACHED];
  // A refusal is final. With no answer at all the tap may still be sent, and wait its turn.
  if (!preview.ok && preview.error !== UNANSWERED) return preview;
  return { ok: true, value: questionOn(command, warnings, <Warnings warnings={warnings} />, ask) };
}
