import { hasTrait } from "../event-traits";
import type { Character } from "../schema/character";
import type { Event } from "../schema/entry";
import type { Veil } from "../schema/records";
import type { State } from "../state";
import type { Turn } from "../turn";
import { copyToShow, countReveal, lift, newVeil } from "./veils";

/** A Possession, a Mutation or the Void, and the version of the play that brought it. */
export interface Fall {
  characterId: string;
  play: number;
}

/** A correction that raises Void is a Mutation with no event of its own. */
function isFall(event: Event): boolean {
  if (event.type !== "edited") return hasTrait(event.type, "held");
  return event.changes.some(({ field, from, to }) => field === "void" && Number(to) > Number(from));
}

export function fallsIn(events: readonly Event[], play: number): Fall[] {
  return events.flatMap((event) => (event.who && isFall(event) ? { characterId: event.who.id, play } : []));
}

/** With its falls all taken back, a hold has nothing left to reveal. A frozen board still veils. */
function endHold(turn: Turn, veil: Veil, takenBack: readonly number[]): void {
  if (turn.state.stage.frozen) turn.put("veils", { ...veil, held: false });
  // The veil hid nothing but the undone fall. It goes without raising `reveals`, which would show that there had been
  // one.
  else if (takenBack.includes(veil.since) && (veil.withheld ?? veil.since) === veil.since)
    turn.remove("veils", veil.id);
  else lift(turn, veil);
}

/**
 * Updates each veil's list of the falls that it hides, and under Hold veils a character who has just fallen. An undo or
 * an amendment also passes the falls that it took back, so that one which the table has seen, and which still happens,
 * is not hidden again.
 */
export function noteFalls(turn: Turn, before: State, fallen: readonly Fall[], takenBack: readonly Fall[] = []): void {
  const { holdReveals, frozen } = turn.state.stage;
  for (const id of new Set([...fallen, ...takenBack].map(({ characterId }) => characterId))) {
    const playsIn = (falls: readonly Fall[]): number[] =>
      falls.flatMap(({ characterId, play }) => (characterId === id ? play : []));
    const veil = turn.state.veils.get(id) ?? newVeil(turn, before, id);
    const gone = playsIn(takenBack);
    const known = gone.filter((play) => !veil.falls.includes(play));
    const added = playsIn(fallen).slice(known.length);
    const falls = [...veil.falls.filter((play) => !gone.includes(play)), ...added];
    const held = veil.held || (holdReveals && added.length > 0);
    if (!held && !frozen) continue;

    // The copy made at the Freeze may show a fall that is now taken back.
    const { atFreeze, ...rest } = veil;
    const now = { ...(gone.length > 0 ? rest : veil), held, falls };
    if (held && falls.length === 0) endHold(turn, now, gone);
    else turn.put("veils", now);
  }
}

/** After a change of Freeze or Hold. */
export function restage(turn: Turn, before: State["stage"]): void {
  const { frozen, holdReveals } = turn.state.stage;
  if (frozen === before.frozen && holdReveals === before.holdReveals) return;
  for (const { atFreeze: earlier, ...veil } of turn.state.veils.values()) {
    const held = veil.held || (holdReveals && veil.falls.length > 0);
    const atFreeze = before.frozen
      ? earlier
      : { since: turn.sending.version, shown: copyToShow(turn.state.characters.get(veil.id)) };
    const { atThaw, ...thawed } = veil;
    if (frozen) turn.put("veils", { ...veil, held, ...(atFreeze && { atFreeze }) });
    else if (held) turn.put("veils", { ...thawed, held, shown: atThaw ?? veil.shown });
    else lift(turn, veil);
  }
}

/** The frozen card, changed by nothing but the character's falls. */
function withFalls(shown: Character | null, now: Character): Character | null {
  if (!shown || shown.hidden) return copyToShow(now);
  return {
    ...shown,
    ...(now.possessed && { possessed: true, incarnum: 0 }),
    ...(now.void > shown.void && { void: now.void, mutations: now.mutations, integrity: now.maxIntegrity }),
  };
}

/** Publishes what was held. A frozen board shows the falls, and still keeps whatever else happened since it froze. */
export function revealHeld(turn: Turn, veil: Veil, character: Character): void {
  if (!turn.state.stage.frozen || character.hidden) {
    if (turn.state.stage.frozen) turn.put("veils", { ...veil, held: false, falls: [] });
    else lift(turn, veil);
    return;
  }
  countReveal(turn, veil.id);
  const { id, withheld, atFreeze } = veil;
  const { since, shown } = atFreeze ?? veil;
  const revealed = turn.sending.version;
  turn.put("veils", { id, since, shown: withFalls(shown, character), held: false, falls: [], withheld, revealed });
}
