import { hasTrait } from "../event-traits";
import type { Character } from "../schema/character";
import type { Event, Play } from "../schema/entry";
import type { Veil } from "../schema/records";
import { controls, type State, type Viewer } from "../state";
import type { Turn } from "../turn";
import { isPublic } from "./event-view";

/** The characters whose veils keep this event, told at this version, from the table. */
export function veilsOver({ veils }: State, event: Event, version: number): string[] {
  const { who, behind = [], toldAt = version } = event;
  const hides = (id: string): boolean => toldAt >= (veils.get(id)?.since ?? Number.POSITIVE_INFINITY);
  const isRevealed = who && hasTrait(event.type, "held") && toldAt < (veils.get(who.id)?.revealed ?? 0);
  return isRevealed ? [] : [...(who ? [who.id] : []), ...behind].filter(hides);
}

/** The character as everyone but the DM and the owner sees them, if they do at all. */
export function shownToTable({ veils, characters }: State, id: string): Character | undefined {
  const veil = veils.get(id);
  const shown = veil ? veil.shown : characters.get(id);
  return shown && !shown.hidden ? shown : undefined;
}

/** The character as this viewer's screen shows them, if it does. */
export function seenBy(state: State, viewer: Viewer, id: string): Character | undefined {
  return controls(viewer, id) ? state.characters.get(id) : shownToTable(state, id);
}

/** Everyone whom somebody sees, in order. A veil still shows a character whose arrival was undone behind it. */
export function partyIds({ veils, characters }: State): string[] {
  const gone = [...veils.values()].flatMap(({ id, shown }) => (shown && !characters.has(id) ? shown : []));
  return [...characters.values(), ...gone].sort((a, b) => a.order - b.order).map(({ id }) => id);
}

export function copyToShow(character: Character | undefined): Character | null {
  return character ? { ...character, favourites: [], radiantAnswers: [], concentrationAnswers: [] } : null;
}

/** A veil that shows the character as they were before this turn. */
export function newVeil(turn: Turn, before: State, id: string): Veil {
  const shown = copyToShow(before.characters.get(id));
  return { id, since: turn.sending.version, shown, held: false, falls: [], withheld: null };
}

/** The count of reveals is public, so it must not move for someone who was hidden throughout. */
export function countReveal(turn: Turn, id: string): void {
  const { characters, veils, stage } = turn.state;
  const isSeen = characters.get(id)?.hidden === false || veils.get(id)?.shown?.hidden === false;
  if (isSeen) turn.set("stage", { reveals: stage.reveals + 1 });
}

export function lift(turn: Turn, { id, since, withheld }: Veil): void {
  // Someone hidden behind the veil must not appear in the log as it lifts.
  if (withheld && turn.state.characters.get(id)?.hidden)
    turn.put("unseen", { id: `${id} ${since}`, characterId: id, from: since, to: turn.sending.version, whole: true });
  countReveal(turn, id);
  turn.remove("veils", id);
}

export function putBehind(event: Event, ids: readonly string[]): Event {
  const behind = [...new Set([...(event.behind ?? []), ...ids])].filter((id) => id !== event.who?.id);
  return behind.length > 0 && isPublic(event) ? { ...event, behind } : event;
}

/** Whether a command is meant for this character among others: for the whole table, or for a list that has them. */
function isForGroupWith(command: Play["command"], id: string): boolean {
  const { characterIds, except = [] } = command as { characterIds?: string[]; except?: string[] };
  const isForOthers = ["characterId", "promptId", "character", "characters", "edits", "version"].some(
    (field) => field in command,
  );
  return !isForOthers && (characterIds?.includes(id) ?? true) && !except.includes(id);
}

/** The veils of those who are held, and whose cards the table sees. */
function heldOnShow(state: State): Veil[] {
  return [...state.veils.values()].filter(({ id, held }) => held && shownToTable(state, id));
}

/** The held characters among those whom a group's command is meant for. */
export function heldInGroup(state: State, command: Play["command"]): string[] {
  return heldOnShow(state).flatMap(({ id }) => (isForGroupWith(command, id) ? id : []));
}

/**
 * In a group's rest or save, a missing line would show who is being held. So the other characters' lines, and the saves
 * that they were asked for, are hidden until that veil lifts.
 */
function veilGroup(turn: Turn, before: State, command: Play["command"]): void {
  for (const veil of heldOnShow(turn.state)) {
    const { prompts } = turn.state;
    const { saves = [] } = veil;
    if (!turn.aimedAtAll && !isForGroupWith(command, veil.id) && !saves.includes(String(command.promptId))) continue;
    turn.events.forEach((event, index) => {
      if (event.who) turn.events[index] = putBehind(event, [veil.id]);
    });
    const asked = [...prompts.values()].filter(({ id, kind }) => kind === "save" && !before.prompts.has(id));
    if (asked.length > 0)
      turn.put("veils", { ...veil, saves: [...saves.filter((id) => prompts.has(id)), ...asked.map(({ id }) => id)] });
  }
}

/** Hides the "long rest" line too, when the day does not turn and everyone who rests is hidden or veiled. */
function veilRest(turn: Turn, command: Play["command"]): void {
  const index = turn.events.findIndex(({ type, of }) => type === "longRest" && !of);
  const rest = turn.events[index];
  if (!rest || turn.events.some(({ type }) => type === "day")) return;
  const { characters, veils } = turn.state;
  const resters = [...characters.values()].filter(({ id, hidden }) => !hidden && isForGroupWith(command, id));
  const ids = resters.map(({ id }) => id);
  if (ids.every((id) => veils.has(id))) turn.events[index] = putBehind(rest, ids);
}

/** After every command. A frozen board veils everyone, and each veil notes what it has kept from the table. */
export function drawVeils(turn: Turn, before: State, command: Play["command"]): void {
  const { version } = turn.sending;
  if (turn.state.stage.frozen) {
    for (const id of turn.state.characters.keys())
      if (!turn.state.veils.has(id)) turn.put("veils", newVeil(turn, before, id));
  }
  if (turn.state.veils.size === 0) return;
  veilGroup(turn, before, command);
  veilRest(turn, command);
  const kept = turn.events.filter((event) => isPublic(event) && !event.hiddenFrom);
  for (const id of new Set(kept.flatMap((event) => veilsOver(turn.state, event, version)))) {
    const veil = turn.state.veils.get(id);
    if (veil) turn.put("veils", { ...veil, withheld: version });
  }
}
