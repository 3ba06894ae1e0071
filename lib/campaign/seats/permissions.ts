import { Refusal } from "@/lib/refusal";
import type { Command, CommandType } from "../schema/commands";
import type { Seat } from "../schema/seats";
import { controls, type State, type Viewer } from "../state";
import { joinsClosed, mayOnlyClaim } from "./seat-access";

/**
 * seated: any DM or player. owner: the DM, or the player who runs that character. player: players only.
 * dm: the DM or the DM's bot. keyholder: the DM in person.
 */
export type Permission = "seated" | "owner" | "player" | "dm" | "keyholder";

export const PERMISSIONS: Record<CommandType, Permission> = {
  addCharacter: "seated",
  addCharacters: "seated",
  editCharacter: "owner",
  // Each edit is checked as an editCharacter.
  editCharacters: "seated",
  setPortrait: "owner",
  correct: "dm",
  setAway: "owner",
  placeCharacter: "dm",
  setToggles: "owner",
  pinSpell: "owner",
  cast: "owner",
  endConcentration: "owner",
  setSlots: "owner",
  narrativeLoss: "dm",
  assault: "dm",
  adjustIncarnum: "dm",
  vileFoe: "dm",
  revealFoes: "dm",
  defeatFoes: "dm",
  answerSave: "owner",
  answerAllSaves: "dm",
  release: "dm",
  urge: "dm",
  mightOfTheSoul: "owner",
  offerWhisper: "dm",
  acceptWhisper: "owner",
  spendWhisper: "owner",
  tasteOfDarkness: "owner",
  pushPast: "owner",
  setExhaustion: "dm",
  addExhaustion: "dm",
  damage: "owner",
  heal: "owner",
  setTempHp: "owner",
  newDay: "dm",
  startShortRest: "dm",
  endShortRest: "dm",
  rollHitDie: "owner",
  splitHitDie: "owner",
  hitDiceToIncarnum: "owner",
  finishShortRest: "owner",
  longRest: "dm",
  markCorruption: "owner",
  describeMutation: "owner",
  anchor: "owner",
  askDm: "owner",
  dismissPrompt: "owner",
  undo: "dm",
  // What a player may amend depends on the entry: see history/amend.ts.
  amend: "seated",
  changeSettings: "dm",
  setRules: "dm",
  setBearers: "dm",
  useTrigger: "owner",
  rollTable: "dm",
  setTag: "dm",
  saveSpells: "dm",
  saveCreature: "dm",
  saveEncounter: "dm",
  savePreset: "dm",
  saveScene: "dm",
  openScene: "dm",
  removeFromLibrary: "dm",
  setNotes: "dm",
  startNight: "dm",
  endNight: "dm",
  setStage: "dm",
  narrate: "dm",
  readAloud: "owner",
  reveal: "dm",
  claimCharacter: "player",
  answerClaims: "keyholder",
  removeSeat: "keyholder",
  setJoins: "keyholder",
  replaceLink: "keyholder",
};

export function forbidden(why: string): Refusal {
  return new Refusal("forbidden", why, 403);
}

export function requireSeat(viewer: Viewer): Seat {
  if (viewer.role === "spectator") throw forbidden("The board is read-only.");
  return viewer;
}

export function requireDm(viewer: Viewer): Seat {
  if (viewer.role !== "dm") throw forbidden("Only the DM can do that.");
  return viewer;
}

export function requireKeyholder(viewer: Viewer): Seat {
  const seat = requireDm(viewer);
  if (seat.bot) throw forbidden("An API token cannot manage seats, links or tokens, or delete the campaign.");
  return seat;
}

function subjectOf(state: State, command: Command): string | null | undefined {
  if ("promptId" in command) return state.prompts.get(command.promptId)?.characterId;
  return "characterId" in command ? command.characterId : undefined;
}

export function authorise(state: State, seat: Seat, command: Command): void {
  const permission = PERMISSIONS[command.type];
  if (permission === "keyholder") requireKeyholder(seat);
  if (permission === "dm") requireDm(seat);
  if (permission === "player" && seat.role !== "player") throw forbidden("The DM already runs every character.");
  if (seat.role === "dm") return;

  // A character that does not exist gets the same answer as a hidden one.
  const subject = subjectOf(state, command);
  if (permission === "owner" && subject && !controls(seat, subject)) throw forbidden("That is not your character.");
  if (command.type === "amend" && command.replay) throw forbidden("Only the DM can play later entries again.");
  if (command.type === "addCharacters") {
    for (const character of command.characters) authorise(state, seat, { type: "addCharacter", character });
  }
  if ("edits" in command)
    for (const edit of command.edits ?? []) authorise(state, seat, { type: "editCharacter", ...edit });
  if (command.type === "cast" && command.waived) throw forbidden("Only the DM can waive Strain.");
  if (command.type === "cast" && command.holy !== undefined) throw forbidden("Only the DM can rule on a spell.");
  if (command.type === "addCharacter" && mayOnlyClaim(state, seat)) throw joinsClosed();
  if (command.type === "addCharacter" && (command.character.npc || command.character.hidden)) {
    throw forbidden("Only the DM can add an NPC.");
  }
  if (command.type === "editCharacter" && command.sheet.systems) {
    throw forbidden("Only the DM can change which rules a character plays by.");
  }
}
