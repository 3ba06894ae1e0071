import { Refusal, refuseIf } from "@/lib/refusal";
import { hasJoinedTheVoid } from "@/lib/rules/corruption/track";
import { spellKey } from "@/lib/rules/incarnum/holy";
import { changesBetween } from "../changes";
import { LIMITS } from "../limits";
import type { Favourite } from "../schema/character";
import { newCharacter, whyImpossible, withCorrection, withSheet } from "../sheet";
import { srdName } from "../srd-names";
import { plays } from "../standing";
import type { Handlers } from "../turn";

/** One of each spell. The SRD, and not the player, says whether one of its spells is radiant. */
function tidy(favourites: readonly Favourite[]): Favourite[] {
  const byKey = new Map<string, Favourite>();
  for (const spell of favourites) {
    const name = srdName(spell.name);
    byKey.set(spellKey(spell.name), name ? { name, level: spell.level } : spell);
  }
  return [...byKey.values()];
}

export const characterHandlers: Handlers<
  "addCharacter" | "editCharacter" | "correct" | "setAway" | "placeCharacter" | "setToggles" | "pinSpell"
> = {
  addCharacter(turn, command) {
    const { actor, version, mint } = turn.moment;
    if (turn.state.characters.size >= LIMITS.characters) {
      throw new Refusal("too_many_characters", `A campaign holds at most ${LIMITS.characters} characters.`);
    }
    const favourites = tidy(command.character.favourites ?? []);
    const character = newCharacter(mint("id"), version, { ...command.character, favourites });
    refuseIf(whyImpossible(character));
    turn.put("characters", character);
    if (actor.role === "player") {
      turn.put("seats", { ...actor, characterIds: [...actor.characterIds, character.id], claim: null });
    }
    const incarnum = plays(character, "incarnum", turn.state.settings) ? character.incarnum : null;
    turn.tell({ type: "arrived", incarnum }, character);
  },

  editCharacter(turn, { characterId, sheet }) {
    const before = turn.character(characterId);
    const state = withSheet(before, { ...sheet, favourites: tidy(sheet.favourites ?? before.favourites) });
    turn.apply(before, { state, events: [{ type: "edited", by: "sheet", changes: changesBetween(before, state) }] });
  },

  correct(turn, { characterId, values }) {
    const before = turn.character(characterId);
    const after = withCorrection(before, values);
    refuseIf(whyImpossible(after));
    turn.put("characters", after);

    // Incarnum and status get their own events, and the foe flags are not the owner's to read.
    const { incarnum, possessed, dead, foesMet } = before;
    const changes = changesBetween(before, { ...after, incarnum, possessed, dead, foesMet });
    turn.tell({ type: "edited", by: "correction", changes }, after, { sight: changes.length > 0 ? "owner" : "dm" });
    if (after.incarnum !== incarnum) {
      const amount = after.incarnum - incarnum;
      turn.tell({ type: "incarnum", cause: "adjustment", from: incarnum, to: after.incarnum, amount }, after);
    }
    if (after.possessed !== possessed) turn.tell({ type: possessed ? "released" : "possessed" }, after);
    if (after.dead !== dead) turn.tell({ type: dead ? "revived" : "died" }, after);
    if (hasJoinedTheVoid(after) && !hasJoinedTheVoid(before)) {
      turn.tell({ type: "joinedTheVoid", magic: after.magic }, after);
    }
  },

  setAway(turn, { characterId, away }) {
    turn.apply(turn.character(characterId), {
      state: { away },
      events: [{ type: "placed", as: away ? "away" : "present" }],
    });
  },

  placeCharacter(turn, { type: _, characterId, ...place }) {
    const before = turn.character(characterId);
    const after = turn.apply(before, { state: place, events: [] });
    if (after.hidden !== before.hidden) turn.tell({ type: "placed", as: after.hidden ? "hidden" : "shown" }, after);
    if (after.retired !== before.retired) {
      turn.tell({ type: "placed", as: after.retired ? "retired" : "returned" }, after);
    }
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
    turn.put("characters", { ...character, favourites: pinned ? tidy([...others, spell]) : others });
  },
};
