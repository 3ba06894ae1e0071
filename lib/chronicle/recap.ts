import { plays } from "@/lib/campaign/characters/status";
import type { EntryView, View } from "@/lib/campaign/schema/view";
import { describeEvent } from "@/lib/words/event-wording";
import { BAND_NAMES, CAUSES, counted, isolated, withoutDirectionCodes } from "@/lib/words/terms";
import { type Beat, beatIn, bestBeats } from "./beats";
import { chronicleOf, lossesByCause, type Pages, type Point, type Story } from "./chronicle";

/** A name must not ping a channel, hide itself, link anywhere or start a line of its own once it is pasted. */
export function chatSafe(text: string): string {
  // Direction codes go first, or one could sit unseen inside "://" and be dropped later.
  const line = withoutDirectionCodes(text)
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[\\*_~`|[\]<>]|^[#-]/g, "\\$&");
  return isolated(line.replace(/@|^\/|:(?=\/\/)|\.(?=\p{L}{2})/gu, "$&\u200B"));
}

function bandsInWords({ first, last }: NonNullable<Story["bands"]>): string {
  return first === last ? `Began and ended ${BAND_NAMES[last]}` : `${BAND_NAMES[first]} to ${BAND_NAMES[last]}`;
}

function courseInWords(values: number[]): string {
  const ends = [...values.slice(0, 1), ...values.slice(-1)];
  const lowest = Math.min(...values);
  return `${ends.join(" to ")}${ends.includes(lowest) ? "" : `, lowest ${lowest}`}`;
}

/** A character's line. It leaves out the turning points that the beats above it tell. */
function sentences(story: Story, beats: Beat[], view: View): string[] {
  const untold = story.turningPoints.filter((event) => !beats.some(({ events }) => events.includes(event)));
  const values = story.points.map(([, incarnum]) => incarnum);
  const losses = lossesByCause(story).map(([cause, lost]) => `${lost} to ${CAUSES[cause]}`);
  return [
    values.length > 1 && courseInWords(values),
    story.bands && bandsInWords(story.bands),
    losses.length > 0 && `Lost ${losses.join(", ")}`,
    story.marks > 0 && `${counted(story.marks, "mark")} of Corruption`,
    story.works.length > 0 && counted(story.works.length, "Act of Anchoring", "Acts of Anchoring"),
    ...untold.map((event) => describeEvent(event, view.settings)),
  ].filter((sentence) => typeof sentence === "string");
}

export interface Recap {
  title: string;
  /** For a chat. */
  text: string;
  /** The story's few turns, as plain sentences. */
  beats: string[];
  chart: { name: string; max: number; points: Point[] }[];
}

/** It does not say that nothing happened, since a frozen board may be hiding the whole night. */
const NOTHING_TOLD = "There is nothing to tell yet.";

/** Of the story within `bounds`. Give it a spectator's log and view, and it can hold no secret. */
export async function recapOf(pages: Pages, view: View, bounds: { from: number; to: number }): Promise<Recap> {
  let beats: Beat[] = [];
  function each(entry: EntryView): void {
    const beat = beatIn(entry, view);
    if (beat) beats = bestBeats([...beats, beat]);
  }
  const { stories, nights, days } = await chronicleOf(pages, { ...bounds, each });

  const [night] = nights;
  const oneNight = nights.length === 1 && night?.from === bounds.from && (night.to ?? bounds.to) >= bounds.to;
  const part = oneNight ? `game night ${night.number}` : "the story so far";
  const told = view.characters.flatMap((character) => {
    const story = stories.find(({ id }) => id === character.id);
    return story ? [{ character, story, said: sentences(story, beats, view) }] : [];
  });
  const lines = told.flatMap(({ character, said }) =>
    said.length > 0 ? `• ${chatSafe(character.name)}: ${said.join(". ")}.` : [],
  );
  const dawn = days.slice(-1).map(({ day }) => `The moon rose on day ${day}.`);
  const paragraphs = [beats.map(({ tell }) => tell(chatSafe)), [...lines, ...dawn]].filter(({ length }) => length > 0);
  const body = paragraphs.map((paragraph) => paragraph.join("\n")).join("\n\n") || NOTHING_TOLD;
  return {
    title: `${view.name}: ${part}`,
    text: `${chatSafe(view.name)}: ${part}\n${body}`,
    beats: beats.map(({ tell }) => tell(isolated)),
    chart: told
      .filter(({ character, story }) => story.points.length > 0 && plays(character, "incarnum", view.settings))
      .map(({ character, story }) => ({ name: character.name, max: character.maxIncarnum, points: story.points })),
  };
}
