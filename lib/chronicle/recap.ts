import type { View } from "@/lib/campaign/schema/view";
import { type Chronicle, lossesByCause, type Story } from "./chronicle";
import { BAND_NAMES, CAUSES, counted, isolated, withoutDirectionCodes } from "./terms";
import { describeEvent } from "./wording";

/** A name must not ping a channel, hide itself, link anywhere or start a line of its own once it is pasted. */
export function chatSafe(text: string): string {
  // Direction codes go first, or one could sit unseen inside "://" and be dropped later.
  const line = withoutDirectionCodes(text)
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[\\*_~`|[\]<>]|^[#-]/g, "\\$&");
  return isolated(line.replace(/@|^\/|:(?=\/\/)|\.(?=\p{L}{2})/gu, "$&\u200B"));
}

function sentences(story: Story, view: View): string[] {
  const values = story.points.map(([, incarnum]) => incarnum);
  const losses = lossesByCause(story).map(([cause, lost]) => `${CAUSES[cause]} ${lost}`);
  return [
    values.length > 1 && `${values[0]} to ${values.at(-1)}, lowest ${Math.min(...values)}`,
    story.bands && `${BAND_NAMES[story.bands.first]} to ${BAND_NAMES[story.bands.last]}`,
    losses.length > 0 && `Lost to ${losses.join(", ")}`,
    story.marks > 0 && `${counted(story.marks, "mark")} of Corruption`,
    story.works.length > 0 && counted(story.works.length, "Act of Anchoring", "Acts of Anchoring"),
    ...story.turningPoints.map((event) => describeEvent(event, view.settings)),
  ].filter((sentence) => typeof sentence === "string");
}

/** Plain text for a group chat. Give it a spectator's chronicle and view, and it can hold no secret. */
export function recapOf({ stories, nights, days }: Chronicle, view: View): string {
  const title = `${chatSafe(view.name)}: ${nights.length === 1 ? `game night ${nights[0]?.number}` : "the story so far"}`;
  const lines = view.characters.flatMap(({ id, name }) => {
    const story = stories.find((each) => each.id === id);
    const told = story ? sentences(story, view) : [];
    return told.length > 0 ? [`• ${chatSafe(name)}: ${told.join(". ")}.`] : [];
  });
  const dawn = days.at(-1);
  return [
    title,
    ...(lines.length > 0 ? lines : ["Every soul passed untouched."]),
    ...(dawn ? [`The moon rose on day ${dawn.day}.`] : []),
  ].join("\n");
}
