import type { FactOf } from "@/lib/campaign/schema/entry";
import type { EventView } from "@/lib/campaign/schema/view";
import type { Roll } from "@/lib/dice/dice";
import { ruleChanges, settingChanges, sheetChanges } from "./change-wording";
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
  quoted,
  type Systems,
  spellName,
  termsOf,
} from "./terms";
import { incarnumWorking, saveWorking } from "./working";

function tableDice(roll: Roll | undefined): string {
  return roll?.typed ? " (table dice)" : "";
}

const saying = (text: string | undefined): string => (text ? `: ${quoted(text)}` : "");

function cast(
  { level, spell, holy, unlisted, waived, withoutMeasure, tags }: FactOf<"cast">,
  settings: Systems,
): string {
  const what = `${isolated(spellName({ spell, level }, settings))}${spell && level > 0 ? ` at level ${level}` : ""}`;
  const notes = [
    tags && `With ${tags.map(quoted).join(", ")}`,
    holy && `Holy, since ${HOLY_BECAUSE[holy]}: no Strain`,
    unlisted && "Not a listed spell, so the DM may rule otherwise",
    waived && "Strain waived",
    withoutMeasure && "This near the Void, no Measure is needed",
  ];
  return [`Cast ${what}`, ...notes].filter(Boolean).join(". ");
}

function marked({ cause, marks, dropped, from, to }: FactOf<"marked">): string {
  const why = { fumble: "Fumble", spell: "Corrupting spell", mark: "Corruption" }[cause];
  const extra = dropped > 0 ? ` (${dropped} more had nothing left to take)` : "";
  const broke = `Integrity meets the Void die, which rises from ${from.void} to ${to.void}`;
  // At the end both dice show their top face, which is no recovery.
  const afterBreak = to.integrity > to.void ? `${broke}; Integrity is now ${to.integrity}` : broke;
  return `${why}, ${counted(marks, "mark")}: ${to.void === from.void ? `Integrity ${from.integrity} to ${to.integrity}` : afterBreak}${extra}`;
}

const CONCENTRATION: Record<FactOf<"concentration">["did"], string> = {
  began: "Concentrates on",
  resumed: "Still holds",
  ended: "Lets go of",
  replaced: "Lets go of",
  failed: "Loses concentration on",
  dropped: "Can no longer hold",
};

function sheetAdvice({ advice, hp }: FactOf<"sheetHp">): string {
  return { regain: `regain ${hp} HP`, stayAt: `stay at ${hp} HP`, lose: `lose ${hp} HP`, full: "regain all your HP" }[
    advice
  ];
}

function whisperBonus({ bonus, fate }: FactOf<"whisperBonus">): string {
  return {
    gained: `The Whisper lends +${bonus} for one roll on the next turn`,
    used: `Spends the Whisper's +${bonus}`,
    expired: `The Whisper's +${bonus} fades`,
  }[fate];
}

function tagNews({ did, text, count, who }: FactOf<"tag"> & Pick<EventView, "who">): string {
  const tag = quoted(text);
  if (count !== undefined) return `${tag} ${did === "lowered" ? "falls to" : "is at"} ${count}`;
  if (did === "told") return tag;
  if (did === "ended") return `${tag} ends`;
  if (did === "full") return `Has no room on the card for ${tag}`;
  if (!who) return did === "removed" ? `${tag} ends` : `${tag} is on the table`;
  return `${did === "removed" ? "Is rid of" : "Gains"} ${tag}`;
}

function dismissal({ kind, refused, lapsed }: FactOf<"dismissed">, dm: string): string {
  if (refused) return `The ${dm} said no to ${REQUESTS[refused]}`;
  return lapsed ? `The change of rules closes a waiting ${LAPSED[kind]}` : DISMISSALS[kind];
}

function undone({ version, amended, rerolled, since }: FactOf<"undone">): string {
  if (since) return `#${version} ${since === "replayed" ? "now comes out differently" : "can no longer happen"}`;
  return `Entry #${version} is ${amended ? "amended" : "undone"}${rerolled ? ", with a new d20" : ""}`;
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
  death: "Asks to Push Past the last level of Exhaustion, and die",
  amend: "Asks to amend a roll",
};

const REQUESTS: Record<FactOf<"asked">["asks"], string> = {
  whisper: "a Dark Whisper",
  undo: "the undo",
  death: "the fatal push",
  amend: "the amendment",
};

const LAPSED: Record<FactOf<"dismissed">["kind"], string> = {
  save: "save",
  whisper: "Whisper",
  split: "Hit Die",
  taste: "Taste of Darkness",
  request: "request",
  urge: "urge",
};

const DISMISSALS: Record<FactOf<"dismissed">["kind"], string> = {
  save: "Save withdrawn",
  whisper: "Turned away from the Whisper",
  split: "Hit Die discarded",
  taste: "Refused A Taste of Darkness",
  request: "Request withdrawn",
  urge: "Has heard the urge",
};

/** One event as a phrase. The name of whoever it is about is the caller's to show. */
export function describeEvent(event: EventView, settings: Systems): string {
  switch (event.type) {
    case "cast":
      return cast(event, settings);
    case "save":
      return `${event.ability.toUpperCase()} save${tableDice(event.d20s[0])}: ${saveWorking(event)}`;
    case "incarnum":
      return `${event.trigger ? "Incarnum" : CAUSES[event.cause]}${event.cause === "strain" ? "" : tableDice(event.rolled?.rolls[0])}: ${incarnumWorking(event)}`;
    case "band":
      return `${CAUSES[event.cause]}: ${event.from === event.to ? "still" : `${BAND_NAMES[event.from]} to`} ${BAND_NAMES[event.to]}`;
    case "possessed":
      return "The soul fractures: Possessed";
    case "released":
      return `Released from Possession${event.by ? ` by ${isolated(event.by)}` : ""}${saying(event.how)}`;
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
      return `On your sheet: ${sheetAdvice(event)}`;
    case "hitDie":
      return `Hit Die ${event.die}${tableDice(event.roll)}: ${event.roll.total}${event.con ? ` ${event.con < 0 ? "−" : "+"} ${Math.abs(event.con)} (CON) = ${event.total}` : ""}`;
    case "hitDiceBack":
      return `${counted(event.count, "Hit Die", "Hit Dice")} back`;
    case "whisperBonus":
      return whisperBonus(event);
    case "whisperOffered":
      return `The dark whispers${saying(event.text)}`;
    case "marked":
      return marked(event);
    case "unmarked":
      return `Corruption fades: Integrity ${event.from} to ${event.to}`;
    case "mutation":
      return "Suffers a Mutation";
    case "mutationDescribed":
      return event.text ? `Bears a scar${saying(event.text)}` : "A scar is left unnamed";
    case "joinedTheVoid":
      return `Joins the Void, ${FATES[event.magic]}`;
    case "anchored":
      return `Act of Anchoring, ${ANCHOR_NAMES[event.outcome]}: Integrity ${event.from === event.to ? "stays at" : `${event.from} to`} ${event.to}${saying(event.work)}`;
    case "arrived":
      return "Joins the party";
    case "placed":
      return PLACES[event.as];
    case "edited":
      return `${event.by === "sheet" ? "Sheet edited" : `Corrected by the ${termsOf(settings).dm}`}${event.changes.length > 0 ? `: ${sheetChanges(event.changes)}` : ""}`;
    case "reason":
      return quoted(event.text);
    case "foes":
      return event.foes.length === 0
        ? "No Vile Foe among them: no save"
        : `Vile Foe${event.revealed ? "" : " (not revealed)"}: ${event.foes.map(foeLabel).join("; ")}`;
    case "saveOwed":
      return "Must make a save";
    case "alreadyMet":
      return `Already met ${FOE_NAMES[event.foeType]} today: no save`;
    case "asked":
      return `${ASKS[event.asks]}${saying(event.text)}`;
    case "dismissed":
      return dismissal(event, termsOf(settings).dm);
    case "shortRest":
      return event.open ? "A short rest begins" : "The short rest ends";
    case "longRest":
      return `${termsOf(settings).longRest}${event.nights > 1 ? `, ${event.nights} nights` : ""}`;
    case "day":
      return `The moon rises on day ${event.day}`;
    case "night":
      return `Game night ${event.number} ${event.open ? "begins" : "ends"}`;
    case "settings":
      return settingChanges(event.changes);
    case "prepared":
      return event.shelf === "notes" ? "Wrote in the notes" : `Worked on the prepared ${event.shelf}`;
    case "staged":
      return settingChanges(event.changes);
    case "unveiled":
      return "Revealed to the table";
    case "undone":
      return undone(event);
    case "rules":
      return ruleChanges(event, settings.systems.includes("incarnum"));
    case "maximum":
      return `Maximum Incarnum ${event.from} to ${event.to}`;
    case "dieChanged":
      return `Integrity ${event.to.integrity} and Void ${event.to.void}, now on dice of ${event.size}`;
    case "triggered":
      return isolated(event.name);
    case "bears":
      return `${event.on ? "Now bears" : "No longer bears"} ${quoted(event.name)}`;
    case "tableRolled":
      return `Rolls on ${quoted(event.table)}${event.roll ? `${tableDice(event.roll)}: ${(event.rolled ?? event.roll).total}` : ""}`;
    case "tag":
      return tagNews(event);
    case "concentration":
      return `${CONCENTRATION[event.did]} ${isolated(event.spell)}`;
    case "heldBy":
      return `${event.on ? "Under" : "No longer under"} ${isolated(event.spell)}`;
    case "noSlot":
      return `No level ${event.level} slot was left`;
    case "restDone":
      return event.done ? "Is done resting" : "Is still resting";
    case "urged":
      return `An urge rises${saying(event.text)}`;
    case "portrait":
      return event.removed ? "Portrait removed" : "New portrait";
    case "narrated":
      return event.as ? `Previously${saying(event.text)}` : quoted(event.text);
    case "readAloud":
      return `Reads to the table${saying(event.text)}`;
    case "foesDefeated":
      return `Defeated: ${event.foes.map(foeLabel).join("; ")}`;
    case "scene":
      return event.name ? `Opened the scene ${quoted(event.name)}` : "Closed the scene";
    default:
      return describeSeatEvent(event);
  }
}
