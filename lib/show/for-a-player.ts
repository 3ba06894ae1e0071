import { plays } from "@/lib/campaign/characters/status";
import type { CharacterView, EntryView, View } from "@/lib/campaign/schema/view";
import { briefLine, summariesOf } from "@/lib/words/summary";
import { isolated, type Systems } from "@/lib/words/terms";
import { type Banner, briefly, type Dawn, type Moment } from "./moment";
import { sentenceOf } from "./sentence";
import { lengthOf } from "./timing";

export type TurningPoint = Exclude<Moment, Banner | Dawn>;

const BRIEF_MS = 2500;
const LONGEST_MS = 12_000;

/** What a player's screen plays. Their own dice and the moonrise are on it already. */
export function turningPointsIn(moments: Moment[]): TurningPoint[] {
  return moments
    .filter((moment) => moment.kind !== "banner" && moment.kind !== "dawn")
    .filter((moment) => moment.kind !== "ordeal" || !moment.result.who.mine);
}

/** The night's end, with where it leaves this player's characters. */
export function closingOf(entry: EntryView | undefined, { characters, settings }: View): TurningPoint[] {
  const night = entry?.events.find((event) => event.type === "night");
  if (!night || night.open || entry?.undoneBy) return [];
  const lines = characters
    .filter((character) => character.mine && plays(character, "incarnum", settings))
    .map(({ name, incarnum }) => `${isolated(name)} has ${incarnum} Incarnum.`);
  return [
    { kind: "words", heading: `Game night ${night.number} ends`, who: null, lines: [...lines, "Until next time."] },
  ];
}

/** In step with a TV, so that a phone does not give away how a gamble ends. */
export function timeOnPhone(moment: TurningPoint, brief: boolean): number {
  const { moves, holds } = lengthOf(moment);
  return Math.min(moves + holds, brief && moment.kind !== "words" ? BRIEF_MS : LONGEST_MS);
}

/** What a player's screen reader says: their own results, and the turning points. Nothing of others' ordinary rolls. */
export function saidToPlayer(
  moments: Moment[],
  entry: EntryView | undefined,
  { characters, settings }: { characters: CharacterView[]; settings: Systems },
): string {
  if (moments.length > 0 || !entry) {
    const heard = moments.map(briefly).flatMap((moment): Moment[] => {
      if (moment.kind !== "banner") return [moment];
      const results = moment.results.filter(({ who }) => who.mine);
      return results.length > 0 ? [{ ...moment, results }] : [];
    });
    const waiting = entry?.events.some(({ type, who }) => type === "saveOwed" && isOwn(characters, who?.id));
    return [...heard.map(sentenceOf), ...(waiting ? ["A save is waiting for you."] : [])].join(" ");
  }
  const summaries = summariesOf(entry, settings);
  const own = summaries.filter(({ who }) => isOwn(characters, who?.id));
  const told = summaries.some(({ who }) => who) ? own : summaries;
  return told.map((each) => `${each.who ? `${isolated(each.who.name)}: ` : ""}${briefLine(each)}.`).join(" ");
}

function isOwn(characters: CharacterView[], id: string | undefined): boolean {
  return characters.some((character) => character.mine && character.id === id);
}
