import { LIMITS } from "@/lib/campaign/limits";
import type { Command } from "@/lib/campaign/schema/commands";

import { LOUD_DICE, SILENT_DICE, SLOW_TO_CHECK } from "../../test/limits/worst-packs";
import { now } from "../clock";

import { repeat } from "../interleave";
import { Campaign } from "./campaign";

const KEPT_UP_MS = 4000;

/** Sends a command again as soon as it is answered. `refusal` is the code that it must be refused with, if any. */
async function keepSending(campaign: Campaign, command: Command, refusal?: string): Promise<void> {
  for (const end = now() + KEPT_UP_MS; now() < end; ) {
    const failure = await campaign.command(campaign.created.token, command).then(() => "", String);
    if (refusal ? !failure.includes(refusal) : failure) throw new Error(failure || `${command.type} was accepted.`);
  }
}

/** A party of six under a pack that is over the budget. It is imported, since setRules would refuse it. */
async function storedWith(origin: string, pack: object): Promise<Campaign> {
  const file = await (await Campaign.create(origin)).get<{ rules: object }>("/export");
  return Campaign.import(origin, { ...file, rules: { ...file.rules, ...pack } });
}

/** The costliest things that a DM can ask for, each made ready beforehand. */
export async function worstRequests(origin: string): Promise<Record<string, () => Promise<unknown>>> {
  const silent = await storedWith(origin, SILENT_DICE);
  const loud = await storedWith(origin, { triggers: LOUD_DICE.triggers.slice(0, 5) });
  const long = await Campaign.create(origin);
  await long.playNext();
  const mistake = long.version;
  await repeat(LIMITS.replay, () => long.playNext());
  return {
    "a pack that is slow to check": () => keepSending(silent, { type: "setRules", rules: SLOW_TO_CHECK }, "bad_rules"),
    "a year of 60,000 dice a night": () =>
      keepSending(silent, { type: "longRest", nights: LIMITS.nights }, "too_much_at_once"),
    "the longest nights that are taken": () => keepSending(loud, { type: "longRest", nights: 4 }),
    "a replay of 2,000 entries": () =>
      long.command(long.created.token, { type: "undo", version: mistake, replay: true }),
  };
}
