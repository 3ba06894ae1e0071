import type { Character } from "./schema/character";
import type { Entry, Event } from "./schema/entry";
import type { State } from "./state";
import type { Turn } from "./turn";

export function veil(turn: Turn, id: string, shown: Character | undefined, held: boolean): void {
  const earlier = turn.state.veils.get(id);
  if (earlier && (earlier.held || !held)) return;
  const trimmed = shown ? { ...shown, favourites: [], radiantAnswers: [] } : null;
  turn.put("veils", { id, since: turn.moment.version, shown: trimmed, ...earlier, held });
}

/** The count of reveals is public, so it must not move for someone who was hidden throughout. */
export function lift(turn: Turn, id: string): void {
  const { characters, veils, stage } = turn.state;
  const wasSeen = characters.get(id)?.hidden === false || veils.get(id)?.shown?.hidden === false;
  turn.remove("veils", id);
  if (wasSeen) turn.set("stage", { reveals: stage.reveals + 1 });
}

/** Whoever these events Possess, mutate or give to the Void. */
function fallenIn(events: readonly Event[]): string[] {
  return events.flatMap(({ type, who }) =>
    who && (type === "possessed" || type === "mutation" || type === "joinedTheVoid") ? [who.id] : [],
  );
}

/** After every command: a frozen board veils everyone, and a held reveal veils whoever just fell or mutated. */
export function drawVeils(turn: Turn, before: State): void {
  const { frozen, holdReveals } = turn.state.stage;
  if (frozen) for (const id of turn.state.characters.keys()) veil(turn, id, before.characters.get(id), false);
  if (holdReveals) for (const id of fallenIn(turn.events)) veil(turn, id, before.characters.get(id), true);
}

/** A fall that is undone, or amended away, leaves nothing to reveal. An earlier fall, or a frozen board, still veils. */
export function dropNeedlessHolds(turn: Turn, takenBack: Entry): void {
  for (const id of fallenIn(takenBack.events)) {
    const drawn = turn.state.veils.get(id);
    if (!drawn?.held || fallenIn(turn.events).includes(id)) continue;
    const now = turn.character(id);
    const shown = drawn.shown ?? { possessed: false, void: 1 };
    if ((now.possessed && !shown.possessed) || now.void > shown.void) continue;
    if (turn.state.stage.frozen) turn.put("veils", { ...drawn, held: false });
    else lift(turn, id);
  }
}
