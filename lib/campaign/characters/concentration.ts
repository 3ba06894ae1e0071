import { toggleOf } from "@/lib/rules/incarnum/concentration";
import type { Character } from "../schema/character";
import type { FactOf } from "../schema/entry";
import type { State } from "../state";
import type { Turn } from "../turn";
import { plays, whyCannotAct } from "./status";

function hold(turn: Turn, spell: string, targetId: string, on: boolean): void {
  const toggle = toggleOf(spell);
  const target = turn.state.characters.get(targetId);
  if (!toggle || !target || target.toggles[toggle] === on) return;
  turn.apply(target, {
    state: { toggles: { ...target.toggles, [toggle]: on } },
    events: [{ type: "heldBy", spell, on }],
  });
}

export function beginConcentration(
  turn: Turn,
  casterId: string,
  spell: string,
  targetIds: readonly string[],
  did: "began" | "resumed",
): void {
  const concentratingOn = toggleOf(spell) ? [...new Set(targetIds)] : [];
  turn.apply(turn.character(casterId), {
    state: { concentration: spell, concentratingOn },
    events: [{ type: "concentration", spell, did }],
  });
  for (const id of concentratingOn) hold(turn, spell, id, true);
}

/** Whether one of this caster's targets is under the same Bless or Bane from someone else too. */
export function heldByAnother({ characters }: State, caster: Character, targetId: string): boolean {
  const toggle = caster.concentration && caster.concentratingOn.includes(targetId) && toggleOf(caster.concentration);
  if (!toggle) return false;
  return [...characters.values()].some(
    ({ id, concentration, concentratingOn }) =>
      id !== caster.id && toggleOf(concentration ?? "") === toggle && concentratingOn.includes(targetId),
  );
}

/** The spell's Bless or Bane ends too, except on a target who also has it from another caster. */
export function endConcentration(turn: Turn, casterId: string, did: FactOf<"concentration">["did"]): void {
  const caster = turn.character(casterId);
  const spell = caster.concentration;
  if (!spell) return;
  turn.apply(caster, {
    state: { concentration: null, concentratingOn: [] },
    events: [{ type: "concentration", spell, did }],
  });
  const owed = turn.promptsOf(caster, "save").filter(({ threat }) => threat.rule === "concentration");
  turn.remove("prompts", ...owed.map(({ id }) => id));
  for (const id of caster.concentratingOn) {
    if (!heldByAnother(turn.state, caster, id)) hold(turn, spell, id, false);
  }
}

export function canConcentrate(turn: Turn, character: Character): boolean {
  const { settings } = turn.state;
  return (
    settings.concentration && character.hp !== 0 && !whyCannotAct(character) && plays(character, "incarnum", settings)
  );
}

/** After every command, so that no way of dropping to 0 HP or being Possessed can leave a spell running. */
export function settleConcentration(turn: Turn): void {
  for (const character of turn.state.characters.values()) {
    if (character.concentration && !canConcentrate(turn, character)) endConcentration(turn, character.id, "dropped");
  }
}
