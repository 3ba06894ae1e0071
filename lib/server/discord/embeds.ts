import "server-only";
import { TURNING_POINTS, type TypeWith } from "@/lib/campaign/event-traits";
import type { Posts } from "@/lib/campaign/schema/discord";
import type { Settings } from "@/lib/campaign/schema/settings";
import type { EntryView, EventView } from "@/lib/campaign/schema/view";
import { chatSafe } from "@/lib/chronicle/recap";
import { describeEvent } from "@/lib/words/event-wording";
import { tellingsIn } from "@/lib/words/story";
import { leadOf, type Summary, summariesOf } from "@/lib/words/summary";
import { signed } from "@/lib/words/terms";
import { describeEntry } from "@/lib/words/wording";
import { clipped, type Embed, LIMITS, spread } from "./embed-limits";

const COLOURS = { soul: 0x9fe3ff, holy: 0xf2d38f, blood: 0xff6a5c, void: 0xa77bff, mist: 0x5d689a };

interface Look {
  icon: string;
  color: number;
}

/** The big moments. An entry is titled by its gravest turning point, or else by the first of these that it holds. */
const MOMENTS: Record<TypeWith<"turningPoint">, Look> & Partial<Record<EventView["type"], Look>> = {
  joinedTheVoid: { icon: "🕳️", color: COLOURS.void },
  died: { icon: "⚰️", color: COLOURS.blood },
  possessed: { icon: "💀", color: COLOURS.blood },
  mutation: { icon: "🩸", color: COLOURS.void },
  mutationDescribed: { icon: "🩸", color: COLOURS.void },
  released: { icon: "🕯️", color: COLOURS.holy },
  revived: { icon: "🕯️", color: COLOURS.holy },
  foes: { icon: "👁️", color: COLOURS.blood },
  anchored: { icon: "⚓", color: COLOURS.holy },
  readAloud: { icon: "📜", color: COLOURS.holy },
  narrated: { icon: "📜", color: COLOURS.mist },
  reason: { icon: "📜", color: COLOURS.mist },
  night: { icon: "🌙", color: COLOURS.mist },
};

function momentOf({ events }: EntryView): EventView | undefined {
  return [...TURNING_POINTS, ...Object.keys(MOMENTS)].flatMap(
    (type) => events.find((event) => event.type === type) ?? [],
  )[0];
}

function lookOf(entry: EntryView): Look {
  const moment = momentOf(entry);
  const cast = entry.events.find((event) => event.type === "cast");
  if (moment) return MOMENTS[moment.type] as Look;
  if (cast) return cast.holy ? { icon: "✨", color: COLOURS.holy } : { icon: "🔥", color: COLOURS.soul };
  return { icon: entry.events.some(({ type }) => type === "save") ? "🎲" : "🌘", color: COLOURS.mist };
}

function summaryLine(summary: Summary): string {
  const { who, working, change } = summary;
  const name = who ? `**${chatSafe(who.name)}**${change ? ` \`${signed(change)}\`` : ""} ` : "";
  return name + chatSafe([leadOf(summary) ?? [], working].flat().join(". "));
}

function stamp({ version, at }: EntryView): Pick<Embed, "footer" | "timestamp"> {
  return { footer: { text: `Entry ${version}` }, timestamp: at };
}

/** Those whom the entry itself asks for a save. A save that it plays again may have been answered since. */
function owing({ events }: EntryView): string[] {
  return events.flatMap(({ type, who, of }) => (type === "saveOwed" && who && !of ? who.name : []));
}

/** For play by post. The link holds no code: it opens only the seat that the reader's browser has already. */
function owedLines(entry: EntryView, screenUrl?: string): string[] {
  const names = [...new Set(owing(entry))].map((name) => `**${chatSafe(name)}**`);
  if (names.length === 0) return [];
  return [`Waiting on ${names.join(", ")}.`, ...(screenUrl ? [`[Open your screen](${screenUrl})`] : [])];
}

/** A longer headline reads better in the body. */
const LONGEST_HEADLINE = 100;

function playEmbeds(entry: EntryView, settings: Settings, owed: string[]): Embed[] {
  const moment = momentOf(entry);
  const lead = moment ?? (entry.events[0] as EventView);
  const { icon, color } = lookOf(entry);
  const summaries = summariesOf(entry, settings);
  const [only] = summaries.length === 1 ? summaries : [];
  const headline = summaries.find(({ who }) => who?.id === lead.who?.id)?.headline ?? describeEvent(lead, settings);
  // A group's roll is not titled by whoever happens to come first in it.
  const leads =
    !!(only || moment || !lead.who || lead.type === "cast") &&
    headline.length <= LONGEST_HEADLINE &&
    !headline.includes("\n");
  const subject = only?.who?.name ?? "At the table";
  const title = leads ? `${lead.who ? `${lead.who.name}: ` : ""}${headline}` : subject;

  const rest = summaries
    .map((summary) => {
      const titled = leads && summary.who?.id === lead.who?.id;
      return { ...summary, working: summary.working.filter((phrase) => !titled || phrase !== headline) };
    })
    .filter(({ working }) => working.length > 0);
  const change = only?.change ? [`**${signed(only.change)} Incarnum**`] : [];
  const verses = rest[0]?.working.flatMap((phrase) => phrase.split("\n")) ?? [];
  const lines = only ? [...change, ...verses.map(chatSafe)] : rest.map(summaryLine);
  return spread({ title: `${icon} ${chatSafe(title)}`, color, ...stamp(entry) }, [...lines, ...owed]);
}

/** An undo, an amendment or a replay. What it holds has been played already, so it never reads as new play. */
function correctionEmbeds(
  entry: EntryView,
  undone: EntryView | undefined,
  settings: Settings,
  owed: string[],
): Embed[] {
  const now = tellingsIn(entry).flatMap((telling) => {
    const events = telling.events.filter((event) => event.type !== "undone" || event.since === "impossible");
    const from = telling.version === entry.version ? "" : `Entry ${telling.version}: `;
    return summariesOf({ ...telling, events }, settings).map((summary) => from + summaryLine(summary));
  });
  if (!undone && now.length === 0) return [];
  const was = undone ? [`~~${chatSafe(clipped(describeEntry(undone, settings), 1000))}~~`] : [];
  const title = undone ? `${entry.type === "amend" ? "Amends" : "Undoes"} entry ${undone.version}` : "A correction";
  const lines = now.length > 0 ? [...was, "As it now stands:", ...now] : was;
  return spread({ title: `↩️ ${title}`, color: COLOURS.mist, ...stamp(entry) }, [...lines, ...owed]);
}

/** One entry as the board sees it. `takenBack` are the entries that it undoes or plays again, as the board saw them. */
export function entryEmbeds(
  entry: EntryView,
  takenBack: EntryView[],
  posts: Posts,
  settings: Settings,
  screenUrl?: string,
): Embed[] {
  const owed = owedLines(entry, screenUrl);
  const isTold = (each: EntryView): boolean => posts === "all" || !!momentOf(each);
  if (![entry, ...takenBack].some((each) => isTold(each) || owing(each).length > 0)) return [];
  const undone = takenBack.find(({ version }) => version === entry.undoes);
  if (undone || entry.replayed) return correctionEmbeds(entry, undone, settings, owed);
  if (!isTold(entry) && owed.length > 0)
    return spread({ title: "🎲 A save is owed", color: COLOURS.mist, ...stamp(entry) }, owed);
  // The amendment of something that the board never saw is, to the board, the thing itself.
  const events = entry.events.filter(({ type }) => type !== "undone");
  return events.length > 0 ? playEmbeds({ ...entry, events }, settings, owed) : [];
}

export function greeting(campaignName: string, posts: Posts): Embed {
  const what = posts === "all" ? "Every roll" : "The big moments";
  return {
    title: clipped(`🕯️ ${chatSafe(campaignName)}`, LIMITS.title),
    description: `Incarnum is connected. ${what} will be told here, as the board shows them.`,
    color: COLOURS.soul,
  };
}

/** The text is the DM's own, and names in it were made safe when it was drafted. */
export function recapEmbeds(text: string): Embed[] {
  return spread({ title: "📖 The night’s recap", color: COLOURS.holy }, text.split("\n"));
}

/** Discord shows the time in each reader's own zone. */
export function restoreNotice(backupAt: string, version: number): Embed {
  const when = `<t:${Math.floor(Date.parse(backupAt) / 1000)}:f>`;
  return {
    title: "⏪ The table went back to a backup",
    description: `It stands as it did on ${when}, at entry ${version}. What was told here of later play is erased.`,
    color: COLOURS.mist,
  };
}

export const HELD_UP_NOTICE: Embed = {
  title: "⚠️ A post is held up",
  description: "Discord would not take it. If it does not follow, it is in Incarnum’s log.",
  color: COLOURS.mist,
};
