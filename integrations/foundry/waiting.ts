// What this browser stores of a campaign, so that casts can wait while the server is out of reach.

import type { Command } from "@/lib/campaign/schema/commands";
import type { Named } from "@/lib/campaign/seats/seat-access";
import { type Tap, waitingIn } from "@/lib/live/outbox";
import type { Store } from "@/lib/live/surroundings";
import { browserStore, whisperText } from "./foundry";

export interface Known {
  epoch: number;
  seatId?: string;
  /** Those whom this browser plays, and the rest of the party. */
  characters: Named[];
  others?: Named[];
  /** By a waiting tap's key, why the user must confirm it before it is sent again. */
  doubts?: Record<string, string>;
}

export const knownOf = (campaignId: string): Store<Known> =>
  browserStore<Known>(`known ${campaignId}`, { epoch: 0, characters: [] });
export const tapsOf = (campaignId: string): Store<Tap[]> => browserStore<Tap[]>(`taps ${campaignId}`, []);

/** In the chat and not a notice, which fades: the user was told earlier that this would be sent. */
export function reportNotSent(what: string): void {
  whisperText(`Not sent: ${what}. Enter by hand whatever is missing from the log.`);
}

/** What waits for a campaign, in words. Empty if nothing does. */
export function waitingFor(campaignId: string): string {
  const { characters } = knownOf(campaignId).get();
  return waitingIn(tapsOf(campaignId).get())
    .map(({ command }) => describeCommand(command, characters))
    .join(", ");
}

/** Drops what waits for a campaign that this browser has left for another, and tells the user. */
export function giveUpOn(campaignId: string): void {
  const waiting = waitingFor(campaignId);
  if (waiting) reportNotSent(waiting);
  tapsOf(campaignId).set([]);
}

export function describeCommand(command: Command, characters: readonly Named[]): string {
  if (command.type === "vileFoe") return "the Vile Foes";
  if (command.type !== "cast") return command.type === "longRest" ? "the long rest" : "the short rest";
  const caster = characters.find(({ id }) => id === command.characterId);
  return `${caster ? `${caster.name}’s ` : ""}${command.spell} at level ${command.level}`;
}
