import { hasTrait } from "../event-traits";
import type { Character } from "../schema/character";
import type { Event } from "../schema/entry";
import type { Veil } from "../schema/records";
import type { State } from "../state";
import type { Turn } from "../turn";

export function veil(turn: Turn, id: string, shown: Character | undefined, held: boolean): void {
  const earlier = turn.state.veils.get(id);
  if (earlier && (earlier.held || !held)) return;
  const trimmed = shown ? { ...shown, favourites: [], radiantAnswers: [], concentrationAnswers: [] } : null;
  turn.put("veils", { id, since: turn.sending.version, shown: trimmed, withheld: null, ...earlier, held });
}

function bury(turn: Turn, { id, since }: Veil, whole: boolean): void {
  turn.put("unseen", { id: `${id} ${since}`, characterId: id, from: since, to: turn.sending.version, whole });
}

/** An entry undone during Freeze or Hold is never shown to other players. Returns whether this entry is one. */
export function buryIfVeiled(turn: Turn, characterId: string, version: number): boolean {
  const drawn = turn.state.veils.get(characterId);
  if (!drawn || version < drawn.since) return false;
  bury(turn, drawn, false);
  return true;
}

/** The count of reveals is public, so it must not move for someone who was hidden throughout. */
export function lift(turn: Turn, id: string): void {
  const { characters, veils, stage } = turn.state;
  const [drawn, hidden] = [veils.get(id), characters.get(id)?.hidden];
  // Someone hidden behind the veil must not appear in the log as it lifts.
  if (hidden && drawn?.withheld) bury(turn, drawn, true);
  turn.remove("veils", id);
  if (hidden === false || drawn?.shown?.hidden === false) turn.set("stage", { reveals: stage.reveals + 1 });
}

/** Whoever these events Possess, mutate or give to the Void. */
export function fallenIn(events: readonly Event[]): string[] {
  return events.flatMap(({ type, who }) => (who && hasTrait(type, "held") ? [who.id] : []));
}

/** After every command: a frozen board veils everyone, and a held reveal veils whoever just fell or mutated. */
export function drawVeils(turn: Turn, before: State, fallen: readonly string[]): void {
  const { frozen, holdReveals } = turn.state.stage;
  if (frozen) for (const id of turn.state.characters.keys()) veil(turn, id, before.characters.get(id), false);
  if (holdReveals) for (const id of fallen) veil(turn, id, before.characters.get(id), true);
  const { version } = turn.sending;
  for (const { who, sight } of turn.events) {
    const drawn = who && (sight === "all" || sight === "exact") && turn.state.veils.get(who.id);
    if (drawn && drawn.withheld !== version) turn.put("veils", { ...drawn, withheld: version });
  }
}

/** A fall that is undone, or amended away, leaves nothing to reveal. An earlier fall, or a frozen board, still veils. */
export function dropNeedlessHolds(turn: Turn, spared: readonly string[], takenBack: number): void {
  for (const id of spared) {
    const [drawn, now] = [turn.state.veils.get(id), turn.state.characters.get(id)];
    const shown = drawn?.shown ?? { possessed: false, void: 1 };
    if (!drawn?.held || (now && ((now.possessed && !shown.possessed) || now.void > shown.void))) continue;
    if (turn.state.stage.frozen) turn.put("veils", { ...drawn, held: false });
    // With nothing else behind it, even the count of reveals must not say that there was a veil.
    else if (drawn.since === takenBack && drawn.withheld === takenBack) turn.remove("veils", id);
    else lift(turn, id);
  }
}
