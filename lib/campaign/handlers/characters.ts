import { dequal } from "dequal";
import { Refusal, refuseIf } from "@/lib/refusal";
import { spellKey } from "@/lib/rules/incarnum/holy";
import { type Edition, findSrdSpell } from "@/lib/srd/spells";
import { changesBetween } from "../characters/changes";
import { conform } from "../characters/conform";
import { newCharacter, whyImpossible, withSheet } from "../characters/sheet";
import { plays } from "../characters/status";
import { LIMITS } from "../limits";
import type { Favourite, NewCharacter, Sheet } from "../schema/character";
import { handOver } from "../seats/hand-over";
import type { Handlers, Turn } from "../turn";

/** One of each spell. The table's SRD, and not the player, says whether one of its spells is radiant. */
function tidy(favourites: readonly Favourite[], edition: Edition): Favourite[] {
  const byKey = new Map<string, Favourite>();
  for (const spell of favourites) {
    const name = findSrdSpell(spell.name, edition)?.name;
    const tidied = name ? { name, level: spell.level } : spell;
    byKey.set(spellKey(spell.name), dequal(tidied, spell) ? spell : tidied);
  }
  return [...byKey.values()];
}

/** `nth` keeps the order of several who arrive in one command. */
function add(turn: Turn, given: NewCharacter, nth = 0): void {
  const { actor, version, mint } = turn.sending;
  if (turn.state.characters.size >= LIMITS.characters) {
    throw new Refusal("too_many_characters", `A campaign holds at most ${LIMITS.characters} characters.`);
  }
  const favourites = tidy(given.favourites ?? [], turn.rules.edition);
  const character = newCharacter(mint("id"), version + nth / LIMITS.characters, { ...given, favourites }, turn.rules);
  refuseIf(whyImpossible(character, turn.rules));
  turn.put("characters", character);
  if (actor.role === "player") handOver(turn, new Map([[character.id, actor.id]]));
  const incarnum = plays(character, "incarnum", turn.state.settings) ? character.incarnum : null;
  turn.tell({ type: "arrived", incarnum }, character);
}

function edit(turn: Turn, { characterId, sheet }: { characterId: string; sheet: Sheet }): void {
  const before = turn.character(characterId);
  const favourites = tidy(sheet.favourites ?? before.favourites, turn.rules.edition);
  const state = withSheet(before, { ...sheet, favourites });
  conform(
    turn,
    turn.apply(before, { state, events: [{ type: "edited", by: "sheet", changes: changesBetween(before, state) }] }),
  );
}

export const characterHandlers: Handlers<
  | "addCharacter"
  | "addCharacters"
  | "editCharacter"
  | "editCharacters"
  | "setPortrait"
  | "setAway"
  | "setToggles"
  | "pinSpell"
> = {
  addCharacter(turn, { character }) {
    add(turn, character);
  },

  addCharacters(turn, { characters, edits = [] }) {
    if (characters.length + edits.length === 0) throw new Refusal("malformed", "characters: Give at least one.", 400);
    for (const [nth, character] of characters.entries()) add(turn, character, nth);
    for (const each of edits) edit(turn, each);
  },

  editCharacter: edit,

  editCharacters(turn, { edits }) {
    for (const each of edits) edit(turn, each);
  },

  setPortrait(turn, { characterId, hash }) {
    turn.apply(turn.character(characterId), {
      state: { portrait: hash },
      events: [{ type: "portrait", removed: !hash }],
    });
  },

  setAway(turn, { characterId, away }) {
    turn.apply(turn.character(characterId), {
      state: { away },
      events: [{ type: "placed", as: away ? "away" : "present" }],
    });
  },

  setToggles(turn, { characterId, toggles }) {
    const character = turn.character(characterId);
    turn.put("characters", { ...character, toggles: { ...character.toggles, ...toggles } });
  },

  pinSpell(turn, { characterId, spell, pinned }) {
    const character = turn.character(characterId);
    const others = character.favourites.filter(({ name }) => spellKey(name) !== spellKey(spell.name));
    if (pinned && others.length >= LIMITS.favourites) {
      throw new Refusal("too_many_favourites", `A character has at most ${LIMITS.favourites} favourites.`);
    }
    const favourites = pinned ? tidy([...others, spell], turn.rules.edition) : others;
    turn.put("characters", { ...character, favourites });
  },
};
