import type { CharacterView, EntryView, EventView, View } from "@/lib/campaign/schema/view";
import { sum } from "@/lib/dice/dice";
import { isolated } from "@/lib/words/terms";
import { FATE_KINDS, type Fate, type Moment, type RollResult, type Words } from "./moment";
import { resultOf } from "./results";

/** What one screen of words holds, at a size that is legible across a room. */
const PAGE = { lines: 8, letters: 520 };

/** Long text is broken between lines, or else between words, into as many screens as it needs. */
function pagesOf(text: string, about: Partial<Pick<Words, "heading" | "who">> = {}): Words[] {
  const pieces = new RegExp(`\\S.{0,${PAGE.letters - 1}}(?=\\s|$)|\\S{${PAGE.letters}}`, "gu");
  const pages: string[][] = [];
  for (const line of text.split("\n").flatMap((each) => each.match(pieces) ?? [])) {
    const page = pages.at(-1);
    if (page && page.length < PAGE.lines && page.join("").length + line.length <= PAGE.letters) page.push(line.trim());
    else pages.push([line.trim()]);
  }
  return pages.map((lines) => ({ kind: "words", heading: null, who: null, ...about, lines }));
}

/** What is said or shown to the whole table before any dice fall. */
function openingOf(event: EventView, who: CharacterView | undefined): Moment[] {
  switch (event.type) {
    case "foes":
      return event.revealed && event.foes.length > 0 ? [{ kind: "foes", foes: event.foes }] : [];
    case "narrated":
      return pagesOf(event.text, { heading: event.as === "previously" ? "Previously…" : null });
    case "readAloud":
      return who ? pagesOf(event.text, { heading: `${who.name} reads`, who }) : [];
    case "mutationDescribed":
      // One that a table rolled is read out in the Mutation's own moment.
      return who && !event.trigger ? pagesOf(event.text, { heading: `The scar on ${who.name}`, who }) : [];
    default:
      return [];
  }
}

function couldPossess(events: EventView[]): boolean {
  return events.some((event) => {
    if (event.type !== "incarnum" || event.cause !== "strain" || !event.rolled) return false;
    return event.from <= event.rolled.flat + sum(event.rolled.rolls.map(({ count, sides }) => count * sides));
  });
}

function rollsOf(results: RollResult[], events: EventView[], weighing: string | undefined): Moment[] {
  const [result] = results;
  if (!result) return [];
  const cast = results.length === 1 && result.save && events.some(({ type }) => type === "cast");
  const risky = cast && (weighing === result.who.id || couldPossess(events));
  return [risky ? { kind: "ordeal", result } : { kind: "banner", results }];
}

/** Characters who meet the same fate share one moment. The last Mutation is not shown apart from joining the Void. */
function fatesOf(party: CharacterView[], met: (who: CharacterView, kind: Fate["kind"]) => boolean): Fate[] {
  return FATE_KINDS.flatMap((kind) => {
    const who = party.filter((each) => met(each, kind) && !(kind === "mutation" && met(each, "joinedTheVoid")));
    return who.length > 0 ? [{ kind, who, line: null }] : [];
  });
}

/** Who freed them and how, as far as the DM has said. */
function releaseIn(events: EventView[]): string | null {
  const { by, how } = events.find((event) => event.type === "released") ?? {};
  return [by && `By ${isolated(by)}`, how && isolated(how)].filter(Boolean).join(": ") || null;
}

/** A correction is not play, unless it rolled the d20 again. */
function isCorrection({ type, events }: EntryView): boolean {
  return type === "correct" || events.some((event) => event.type === "undone" && !event.rerolled);
}

/**
 * What the board stages for one new entry, in order. It reads only the entry and the view that this screen was sent,
 * so it can show nothing that the server withheld. `weighing` is whose gamble is on the screen.
 */
export function momentsOf(entry: EntryView, view: View, weighing?: string): Moment[] {
  if (isCorrection(entry)) return [];
  const events = entry.events.filter(({ of }) => of === undefined);
  const party = view.characters.filter(({ id }) => events.some(({ who }) => who?.id === id));
  const about = ({ id }: CharacterView): EventView[] => events.filter(({ who }) => who?.id === id);
  const reason = events.find((event) => event.type === "reason");
  const dawn = events.findLast((event) => event.type === "day");
  const fates = fatesOf(party, (who, kind) => about(who).some(({ type }) => type === kind));
  const results = party.flatMap((who) => resultOf(who, about(who), view.settings) ?? []);
  // With no dice to watch, a banner would only give away the fate that follows it.
  const foretold = ({ who, d20s, dice }: RollResult): boolean =>
    d20s.length + dice.length === 0 && fates.some((fate) => fate.who.includes(who));
  return [
    ...events.flatMap((event) =>
      openingOf(
        event,
        party.find(({ id }) => id === event.who?.id),
      ),
    ),
    ...(reason && party.length > 0 ? pagesOf(reason.text) : []),
    ...(dawn ? [{ kind: "dawn", day: dawn.day } as const] : []),
    ...(results.every(foretold) ? [] : rollsOf(results, events, weighing)),
    ...fates.map((fate) => (fate.kind === "released" ? { ...fate, line: releaseIn(events) } : fate)),
  ];
}

/** A held reveal or a thaw brings no new entry, so what it shows is read from the cards, before and after. */
export function revealedBetween(before: View, after: View): Moment[] {
  if (before.reveals === after.reveals) return [];
  return fatesOf(after.characters, (now, kind) => {
    const was = before.characters.find(({ id }) => id === now.id);
    if (!was) return false;
    if (kind === "mutation") return now.void > was.void;
    if (kind === "released") return was.status === "possessed" && now.status === "active";
    const status = { possessed: "possessed", joinedTheVoid: "void", died: "dead" }[kind];
    return now.status === status && was.status !== status;
  });
}
