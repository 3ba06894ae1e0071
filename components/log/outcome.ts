import type { EventView } from "@/lib/campaign/schema/view";
import { CAUSES } from "@/lib/chronicle/terms";

/** A result in the few words that a player wants first. */
export interface Outcome {
  title: string;
  /** What it was that ended so. */
  cause: string;
  tone: "good" | "bad" | "grave" | "holy" | "void";
  /** In Incarnum. */
  change: number;
}

const TURNS: Partial<Record<EventView["type"], Pick<Outcome, "title" | "tone">>> = {
  died: { title: "Dead", tone: "grave" },
  joinedTheVoid: { title: "The Void", tone: "void" },
  possessed: { title: "Possessed", tone: "grave" },
  released: { title: "Released", tone: "good" },
  mutation: { title: "A Mutation", tone: "void" },
};

/** Of one character's events in one entry. Null where there is nothing to lead with, and the log's own words will do. */
export function outcomeOf(events: EventView[]): Outcome | null {
  const find = <Type extends EventView["type"]>(type: Type): Extract<EventView, { type: Type }> | undefined =>
    events.find((event): event is Extract<EventView, { type: Type }> => event.type === type);
  const [cast, save, moved, marked, hitDie] = [
    find("cast"),
    find("save"),
    find("incarnum"),
    find("marked"),
    find("hitDie"),
  ];
  const change = events.reduce((sum, event) => sum + (event.type === "incarnum" ? event.to - event.from : 0), 0);
  const spell = cast && (cast.spell ?? `Level ${cast.level} spell`);
  const cause = spell ?? (moved && CAUSES[moved.cause]) ?? (save && `${save.ability.toUpperCase()} save`) ?? "";
  const lead = (title: string, tone: Outcome["tone"], because = cause): Outcome => ({
    title,
    tone,
    cause: because,
    change,
  });

  const turn = Object.entries(TURNS).find(([type]) => events.some((event) => event.type === type))?.[1];
  if (turn) return { ...turn, cause, change };
  if (save) return save.succeeded ? lead("Saved", "good") : lead("Failed", "bad");
  if (marked) return lead("Marked", "void", spell ?? `Integrity ${marked.to.integrity}`);
  if (cast) return cast.holy ? lead("Holy", "holy") : lead("Cast", "good");
  if (moved && change < 0) return lead("Drained", "bad", find("reason")?.text ?? cause);
  if (moved) return lead(change > 0 ? "Restored" : "Unchanged", "good");
  return hitDie ? lead(`Rolled ${hitDie.total}`, "good", "Hit Die") : null;
}
