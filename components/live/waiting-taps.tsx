"use client";

import { type ReactNode, useState } from "react";
import { Action } from "@/components/ui/action";
import type { Command } from "@/lib/campaign/schema/commands";
import { quoted } from "@/lib/words/terms";
import { Banner } from "./banner";
import { useCampaign } from "./campaign";
import { HAD_COUNTED } from "./connect";
import { useEvent } from "./use-event";
import { useTaps } from "./use-taps";

const NAMES: Partial<Record<Command["type"], string>> = {
  answerSave: "save",
  answerAllSaves: "roll of all the saves",
  amend: "amendment",
  mightOfTheSoul: "Might of the Soul",
  tasteOfDarkness: "Taste of Darkness",
  pushPast: "Pushing Past",
  acceptWhisper: "Whisper",
  rollHitDie: "Hit Die",
  markCorruption: "Corruption mark",
  anchor: "Act of Anchoring",
  setRules: "change of rules",
  askDm: "request",
  setToggles: "save toggle",
};

function nameOf(command: Command): string {
  if (command.type === "cast") return command.spell ? `cast of ${command.spell}` : `level ${command.level} cast`;
  if (command.type === "useTrigger") return quoted(command.trigger);
  if (command.type === "rollTable") return `roll on ${quoted(command.table)}`;
  if (command.type === "setTag") return `change to ${quoted(command.text)}`;
  return NAMES[command.type] ?? `“${command.type.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)}”`;
}

/** It stays until it is read, since whoever discarded a roll is about to make it again. */
export function CountedTap(): ReactNode {
  const [counted, setCounted] = useState<Command | null>(null);
  useEvent(useCampaign().connection.signals, HAD_COUNTED, setCounted);
  if (!counted) return null;
  return (
    <Banner actions={<Action run={() => setCounted(null)}>Got it</Action>}>
      Your {nameOf(counted)} had counted already, so it was not discarded. Do not send it again.
    </Banner>
  );
}

/** Shows a tap that is slow to arrive, and asks before an old one is sent. */
export function WaitingTaps(): ReactNode {
  const { connection, failure } = useCampaign();
  const [first, ...behind] = useTaps(connection);
  if (!first || first.state === "sending") return null;
  const cause = first.problem && first.problem !== failure?.message && ` ${first.problem}`;
  const queue = behind.length > 0 && ` ${behind.length} more ${behind.length > 1 ? "wait" : "waits"} behind it.`;
  if (first.state === "retrying") {
    return (
      <Banner>
        Still sending your {nameOf(first.command)}. There is no need to tap again.{queue}
        {cause}
      </Banner>
    );
  }
  if (first.state === "discarding") {
    return (
      <Banner>
        Discarding your {nameOf(first.command)}. It may have counted: wait for the answer before you make it again.
        {queue}
        {cause}
      </Banner>
    );
  }
  const actions = (
    <>
      <Action run={() => connection.outbox.sendAgain()}>Send again</Action>
      <Action run={() => connection.outbox.discard(first.key)}>Discard</Action>
    </>
  );
  return (
    <Banner actions={actions}>
      Your {nameOf(first.command)} got no answer. If it did arrive, sending it again will not repeat it.{queue}
      {cause}
    </Banner>
  );
}
