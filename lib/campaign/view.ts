import { bandOf } from "@/lib/rules/incarnum/pool";
import type { FoeType } from "@/lib/rules/incarnum/soul";
import { vileFoeDc } from "@/lib/rules/incarnum/vile-foe";
import { isRevealed } from "./foes";
import type { Character } from "./schema/character";
import type { Prompt } from "./schema/records";
import type { CharacterView, OwnCharacter, PromptView, PublicCharacter, View } from "./schema/view";
import { seatView } from "./seat-access";
import { statusOf } from "./standing";
import { controls, ordered, type State, type Viewer } from "./state";

function ownView(character: Character, foesMet: FoeType[]): OwnCharacter {
  return { ...character, foesMet, status: statusOf(character), band: bandOf(character.incarnum), mine: true };
}

/** An allow-list: a new field of Character is private until it is named here. */
function publicView(character: Character, foesMet: FoeType[], bandsOnly: boolean): PublicCharacter {
  return {
    id: character.id,
    name: character.name,
    classes: character.classes,
    systems: character.systems,
    npc: character.npc,
    away: character.away,
    retired: character.retired,
    exhaustion: character.exhaustion,
    hitDice: character.hitDice,
    hp: character.hp,
    maxHp: character.maxHp,
    foesMet,
    integrity: character.integrity,
    void: character.void,
    mutations: character.mutations,
    magic: character.magic,
    status: statusOf(character),
    band: bandOf(character.incarnum),
    mine: false,
    incarnum: bandsOnly ? null : character.incarnum,
    // Might of the Soul makes temporary hit points equal to a loss.
    tempHp: bandsOnly ? null : character.tempHp,
  };
}

function characterView(state: State, viewer: Viewer, character: Character): CharacterView | null {
  const known = (met: FoeType[]): FoeType[] =>
    viewer.role === "dm" ? met : met.filter((type) => state.table.foesToday.some((f) => f.revealed && f.type === type));
  if (controls(viewer, character.id)) return ownView(character, known(character.foesMet));
  const veil = state.veils.get(character.id);
  const shown = veil ? veil.shown : character;
  return shown && !shown.hidden ? publicView(shown, known(shown.foesMet), state.settings.bandsOnly) : null;
}

/** The loss of an Assault is already rolled, and nobody is shown it before they save. */
function promptView(state: State, viewer: Viewer, prompt: Prompt): PromptView {
  if (prompt.kind !== "save") return prompt;
  const { threat, ...owed } = prompt;
  const isDm = viewer.role === "dm";
  if (threat.rule === "assault") {
    const secrets = isDm ? { dc: threat.save.dc, name: threat.name } : { dc: null, name: null };
    return { ...owed, rule: "assault", ability: threat.save.ability, foe: null, ...secrets };
  }
  const foe = isDm || isRevealed(threat.foe, state.table) ? threat.foe : null;
  return { ...owed, rule: "vileFoe", ability: "wis", foe, dc: foe && vileFoeDc(foe.cr), name: null };
}

function dmView({ library, seats, stage, veils, links }: State): View["dm"] {
  return {
    encounters: library.encounters,
    presets: library.presets,
    notes: library.notes,
    seats: ordered(seats).map(seatView),
    stage,
    held: [...veils.values()].flatMap((veil) => (veil.held ? [veil.id] : [])).sort(),
    joinsOpen: links.joinsOpen,
  };
}

/** All that one viewer may know. The page, the API, a command's reply and the broadcast are all made from this. */
export function viewFor(state: State, viewer: Viewer): View {
  const { table, stage } = state;
  const isDm = viewer.role === "dm";
  return {
    name: table.name,
    day: table.day,
    shortRest: table.shortRest,
    night: table.night,
    foesToday: table.foesToday.filter((foe) => isDm || foe.revealed),
    role: viewer.role,
    seat: viewer.role === "spectator" ? null : seatView(viewer),
    settings: state.settings,
    characters: ordered(state.characters).flatMap((character) => characterView(state, viewer, character) ?? []),
    prompts: ordered(state.prompts)
      .filter((prompt) => controls(viewer, prompt.characterId))
      .map((prompt) => promptView(state, viewer, prompt)),
    spells: state.library.spells,
    joinCode: stage.showJoin ? state.links.join : null,
    reveals: stage.reveals,
    dm: isDm ? dmView(state) : null,
  };
}
