import type { FactOf, Subject } from "@/lib/campaign/schema/entry";
import type { Settings } from "@/lib/campaign/schema/settings";
import type { EntryView, EventView } from "@/lib/campaign/schema/view";
import { describeSeatEvent } from "./seat-wording";
import {
  ANCHOR_NAMES,
  BAND_NAMES,
  CAUSES,
  counted,
  FATES,
  FOE_NAMES,
  foeLabel,
  HOLY_BECAUSE,
  isolated,
  termsOf,
} from "./terms";
import { incarnumWorking, saveWorking } from "./working";

type Systems = Pick<Settings, "systems">;

const quoted = (text: string | undefined): string => (text ? `: “${isolated(text)}”` : "");

const FIELD_NAMES: Record<string, string> = {
  longRest: "long rest restores",
  shortRestAddsCon: "short rest adds CON",
  mightSpendsDie: "Might spends the Hit Die",
  pushDice: "Pushing Past dice",
  maxHp: "maximum HP",
  hp: "HP",
  tempHp: "temporary HP",
};

const VALUE_NAMES = new Map(Object.entries({ true: "on", false: "off", "": "none" }));

function changes(list: FactOf<"edited">["changes"]): string {
  const label = (field: string): string =>
    FIELD_NAMES[field] ?? field.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replaceAll(".", " ");
  const value = (text: string): string => VALUE_NAMES.get(text) ?? isolated(text);
  const each = list.map(({ field, from, to }) =>
    field === "favourites" ? field : `${label(field)} ${value(from)} to ${value(to)}`,
  );
  return each.join(", ") || "no change";
}

function cast({ level, spell, holy, unlisted, waived, withoutMeasure }: FactOf<"cast">, fifth: boolean): string {
  const unnamed = level === 0 && fifth ? "a cantrip" : `a level ${level} spell`;
  const what = spell ? `${isolated(spell)}${level > 0 ? ` at level ${level}` : ""}` : unnamed;
  const notes = [
    holy && `Holy, since ${HOLY_BECAUSE[holy]}: no Strain`,
    unlisted && "Not a listed spell, so the DM may rule otherwise",
    waived && "Strain waived",
    withoutMeasure && "Void 5: no Measure needed",
  ];
  return [`Cast ${what}`, ...notes].filter(Boolean).join(". ");
}

function marked({ cause, marks, dropped, from, to }: FactOf<"marked">): string {
  const why = { fumble: "Fumble", spell: "Corrupting spell", mark: "Corruption" }[cause];
  const rise = to.void === from.void ? "" : `, Void ${from.void} to ${to.void}`;
  const extra = dropped > 0 ? ` (${dropped} more had nothing left to take)` : "";
  return `${why}, ${counted(marks, "mark")}: Integrity ${from.integrity} to ${to.integrity}${rise}${extra}`;
}

const PLACES: Record<FactOf<"placed">["as"], string> = {
  away: "Is away",
  present: "Is back at the table",
  retired: "Retired",
  returned: "Came out of retirement",
  hidden: "Hidden from the players",
  shown: "Enters the scene",
};

const ASKS: Record<FactOf<"asked">["asks"], string> = {
  whisper: "Asks for a Dark Whisper",
  undo: "Asks for an undo",
  death: "Asks to push to Exhaustion 5, and die",
};

const DISMISSALS: Record<FactOf<"dismissed">["kind"], string> = {
  save: "Save withdrawn",
  whisper: "Turned away from the Whisper",
  split: "Hit Die discarded",
  taste: "Refused A Taste of Darkness",
  request: "Request closed",
};

/** One event as a phrase. The name of whoever it is about is the caller's to show. */
export function describeEvent(event: EventView, settings: Systems): string {
  switch (event.type) {
    case "cast":
      return cast(event, settings.systems.includes("incarnum"));
    case "save":
      return `${event.ability.toUpperCase()} save${event.d20s[0]?.typed ? " (table dice)" : ""}: ${saveWorking(event)}`;
    case "incarnum":
      return `${CAUSES[event.cause]}: ${incarnumWorking(event)}`;
    case "band":
      return `${CAUSES[event.cause]}: ${event.from === event.to ? "still" : `${BAND_NAMES[event.from]} to`} ${BAND_NAMES[event.to]}`;
    case "possessed":
      return "The soul fractures: Possessed";
    case "released":
      return "Released from Possession";
    case "died":
      return "Dies";
    case "revived":
      return "Lives again";
    case "exhaustion":
      return `Exhaustion ${event.from} to ${event.to}`;
    case "tempHp":
      return event.from === event.to ? `Keeps ${event.to} temporary HP` : `Temporary HP ${event.from} to ${event.to}`;
    case "hp":
      return `HP ${event.from} to ${event.to}`;
    case "sheetHp":
      return `On your sheet: ${event.advice === "regain" ? "regain" : "stay at"} ${event.hp} HP`;
    case "hitDie":
      return `Hit Die ${event.die}: ${event.roll.total}${event.con ? ` ${event.con < 0 ? "−" : "+"} ${Math.abs(event.con)} (CON)` : ""} = ${event.total}`;
    case "hitDiceBack":
      return `${counted(event.count, "Hit Die", "Hit Dice")} back`;
    case "whisperBonus":
      return `Whisper bonus +${event.bonus} ${event.fate === "gained" ? "for one roll on the next turn" : event.fate}`;
    case "whisperOffered":
      return `The dark whispers${quoted(event.text)}`;
    case "marked":
      return marked(event);
    case "mutation":
      return "Suffers a Mutation";
    case "mutationDescribed":
      return `Mutation ${event.index + 1}${quoted(event.text)}`;
    case "joinedTheVoid":
      return `Joins the Void, ${FATES[event.magic]}`;
    case "anchored":
      return `Act of Anchoring, ${ANCHOR_NAMES[event.outcome]}: Integrity ${event.from} to ${event.to}${quoted(event.work)}`;
    case "arrived":
      return "Joins the party";
    case "placed":
      return PLACES[event.as];
    case "edited":
      return `${event.by === "sheet" ? "Sheet edited" : `Corrected by the ${termsOf(settings).dm}`}${event.changes.length > 0 ? `: ${changes(event.changes)}` : ""}`;
    case "reason":
      return `“${isolated(event.text)}”`;
    case "foes":
      return event.foes.length === 0
        ? "No Aberration, Fiend or Undead among them: no save"
        : `Vile Foe${event.revealed ? "" : " (not revealed)"}: ${event.foes.map(foeLabel).join(", ")}`;
    case "saveOwed":
      return "Must make a save";
    case "alreadyMet":
      return `Already met ${FOE_NAMES[event.foeType]} today: no save`;
    case "asked":
      return `${ASKS[event.asks]}${quoted(event.text)}`;
    case "dismissed":
      return DISMISSALS[event.kind];
    case "shortRest":
      return event.open ? "A short rest begins" : "The short rest ends";
    case "longRest":
      return `${termsOf(settings).longRest}${event.nights > 1 ? `, ${event.nights} nights` : ""}`;
    case "day":
      return `The moon rises on day ${event.day}`;
    case "night":
      return `Game night ${event.number} ${event.open ? "begins" : "ends"}`;
    case "settings":
      return `Settings: ${changes(event.changes)}`;
    case "prepared":
      return `Updated the campaign's ${event.shelf}`;
    case "staged":
      return `Board: ${changes(event.changes)}`;
    case "unveiled":
      return "Revealed to the table";
    case "undone":
      return `${event.amended ? "Amends" : "Undoes"} entry ${event.version}${event.rerolled ? ", with a new d20" : ""}`;
    default:
      return describeSeatEvent(event);
  }
}

/** What one entry says about one character, or about the table. */
export interface Passage {
  who: Subject | null;
  phrases: string[];
  /** The change in Incarnum, where this reader may know it. */
  change: number | null;
  grave: boolean;
}

const GRAVE: EventView["type"][] = ["possessed", "died", "mutation", "joinedTheVoid"];

export function passagesOf({ events }: EntryView, settings: Systems): Passage[] {
  const passages = new Map<string | undefined, Passage>();
  for (const event of events) {
    const passage = passages.get(event.who?.id) ?? { who: event.who ?? null, phrases: [], change: null, grave: false };
    passages.set(event.who?.id, passage);
    passage.phrases.push(describeEvent(event, settings));
    if (event.type === "incarnum") passage.change = (passage.change ?? 0) + event.to - event.from;
    passage.grave ||= GRAVE.includes(event.type);
  }
  return [...passages.values()];
}

/** The whole entry as plain text, for screen readers and search. */
export function describeEntry(entry: EntryView, settings: Systems): string {
  return passagesOf(entry, settings)
    .map(({ who, phrases }) => `${who ? `${isolated(who.name)}: ` : ""}${phrases.join(". ")}.`)
    .join(" ");
}
