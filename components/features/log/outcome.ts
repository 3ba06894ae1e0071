import type { EventView } from "@/lib/campaign/schema/view";
import { CAUSES } from "@/lib/words/terms";

/** A result in the few words that a player wants first. */
export interface OwnResult {
  title: string;
  /** What it was that ended so. */
  cause: string;
  tone: "good" | "bad" | "grave" | "holy" | "void";
  /** In Incarnum. */
  change: number;
}

const TURNS: Partial<Record<EventView["type"], Pick<OwnResult, "title" | "tone">>> = {
  died: { title: "Dead", tone: "grave" },
  joinedTheVoid: { title: "The Void", tone: "void" },
  possessed: { title: "Possessed", tone: "grave" },
  released: { title: "Released", tone: "good" },
  mutation: { title: "A Mutation", tone: "void" },
};

/** What the outcome leaves unsaid, and the player must not miss. */
const ASIDES: EventView["type"][] = [
  "sheetHp",
  "hp",
  "tempHp",
  "exhaustion",
  "whisperBonus",
  "tag",
  "noSlot",
  "marked",
];

export function asidesIn(events: EventView[]): EventView[] {
  return events.filter((event) =>
    event.type === "concentration" ? event.did !== "began" : ASIDES.includes(event.type),
  );
}

function first<Type extends EventView["type"]>(
  events: EventView[],
  type: Type,
): (EventView & { type: Type }) | undefined {
  return events.find((event): event is EventView & { type: Type } => event.type === type);
}

/** The spell or rule, and then each trigger that it set off. */
function causeOf(events: EventView[]): string {
  const own = events.filter(({ trigger }) => !trigger);
  const [cast, moved, save] = [first(own, "cast"), first(own, "incarnum"), first(own, "save")];
  const cause =
    (cast && (cast.spell ?? `Level ${cast.level} spell`)) ??
    first(own, "reason")?.text ??
    (moved && CAUSES[moved.cause]) ??
    (save && `${save.ability.toUpperCase()} save`) ??
    (first(own, "hitDie") && "Hit Die");
  return [...new Set([cause, ...events.map(({ trigger }) => trigger)])].filter(Boolean).join(", ");
}

function verdictOf(events: EventView[], change: number): Pick<OwnResult, "title" | "tone"> | null {
  const turn = Object.entries(TURNS).find(([type]) => events.some((event) => event.type === type));
  if (turn) return turn[1];
  const cast = first(events, "cast");
  // A trigger's save is not the cast's own.
  const saves = events.filter((event) => event.type === "save").filter(({ trigger }) => !cast || !trigger);
  const held = saves.filter(({ succeeded }) => succeeded).length;
  if (held > 0) return { title: held === saves.length ? "Saved" : `Saved ${held} of ${saves.length}`, tone: "good" };
  if (saves.length > 0) return { title: "Failed", tone: "bad" };
  if (first(events, "marked")) return { title: "Marked", tone: "void" };
  if (cast) return cast.holy ? { title: "Holy", tone: "holy" } : { title: "Cast", tone: "good" };
  if (change !== 0) return change < 0 ? { title: "Drained", tone: "bad" } : { title: "Restored", tone: "good" };
  const hitDie = first(events, "hitDie");
  if (hitDie) return { title: `Rolled ${hitDie.total}`, tone: "good" };
  const hp = first(events, "hp");
  if (!hp || hp.to === hp.from) return null;
  if (hp.to > hp.from) return { title: "Healed", tone: "good" };
  return hp.to === 0 ? { title: "Down", tone: "grave" } : { title: "Wounded", tone: "bad" };
}

/** Of one character's events in one entry. Null where there is nothing to lead with, and the log's own words will do. */
export function outcomeOf(events: EventView[]): OwnResult | null {
  const change = events.reduce((sum, event) => sum + (event.type === "incarnum" ? event.to - event.from : 0), 0);
  const verdict = verdictOf(events, change);
  return verdict && { ...verdict, cause: causeOf(events), change };
}
