import { TURNING_POINTS, type TypeWith } from "@/lib/campaign/event-traits";
import type { EventView } from "@/lib/campaign/schema/view";

/** How something ended for one character, in a word or two. */
export interface Verdict {
  title: string;
  tone: "good" | "bad" | "grave" | "holy" | "void";
  /** The number or the spell's name says as much, so a line that holds those leaves the title out. */
  implied?: true;
}

const TURNS: Record<TypeWith<"turningPoint">, Verdict> = {
  died: { title: "Dead", tone: "grave" },
  joinedTheVoid: { title: "The Void", tone: "void" },
  possessed: { title: "Possessed", tone: "grave" },
  mutation: { title: "A Mutation", tone: "void" },
  released: { title: "Released", tone: "good" },
  revived: { title: "Alive again", tone: "good" },
};

export function firstOf<Type extends EventView["type"]>(
  events: readonly EventView[],
  type: Type,
): (EventView & { type: Type }) | undefined {
  return events.find((event): event is EventView & { type: Type } => event.type === type);
}

export function gravestIn(events: readonly EventView[]): TypeWith<"turningPoint"> | undefined {
  return TURNING_POINTS.find((type) => firstOf(events, type));
}

/** Null where nothing was won or lost. */
export function verdictOf(events: readonly EventView[], change: number): Verdict | null {
  const turn = gravestIn(events);
  if (turn) return TURNS[turn];
  const cast = firstOf(events, "cast");
  // A trigger's save is not the cast's own.
  const saves = events.filter((event) => event.type === "save").filter(({ trigger }) => !cast || !trigger);
  const held = saves.filter(({ succeeded }) => succeeded).length;
  if (held > 0) return { title: held === saves.length ? "Saved" : `Saved ${held} of ${saves.length}`, tone: "good" };
  if (saves.length > 0) return { title: "Failed", tone: "bad" };
  if (firstOf(events, "marked")) return { title: "Marked", tone: "void" };
  if (cast) return cast.holy ? { title: "Holy", tone: "holy" } : { title: "Cast", tone: "good", implied: true };
  if (change < 0) return { title: "Drained", tone: "bad", implied: true };
  if (change > 0) return { title: "Restored", tone: "good", implied: true };
  const hitDie = firstOf(events, "hitDie");
  if (hitDie) return { title: `Rolled ${hitDie.total}`, tone: "good" };
  const hp = firstOf(events, "hp");
  if (!hp || hp.to === hp.from) return null;
  if (hp.to > hp.from) return { title: "Healed", tone: "good" };
  return hp.to === 0 ? { title: "Down", tone: "grave" } : { title: "Wounded", tone: "bad" };
}
