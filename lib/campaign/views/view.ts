import { bandOf } from "@/lib/rules/incarnum/bands";
import { vileFoeDc } from "@/lib/rules/incarnum/vile-foe";
import { findNamed, type Pack, rulesOf } from "@/lib/rules/pack/pack";
import { withoutSecrets } from "@/lib/rules/pack/secrets";
import type { Tag } from "@/lib/rules/pack/tag";
import { heldByAnother } from "../characters/concentration";
import { statusOf } from "../characters/status";
import { isRevealed } from "../foes";
import type { Character } from "../schema/character";
import type { Prompt } from "../schema/records";
import type { CharacterView, OwnCharacter, PromptView, PublicCharacter, View } from "../schema/view";
import { viewOfSeat } from "../seats/seat-access";
import { controls, ordered, type State, type Viewer } from "../state";
import { partyIds, shownToTable } from "./veils";

/** The fields of a character's view that are computed, and not stored. */
type Derived = Pick<PublicCharacter, "status" | "band" | "portrait" | "owesSave" | "foesMet" | "tags">;

function tagsShown(tags: readonly Tag[], isDm: boolean): Tag[] {
  return tags.flatMap((tag) => (isDm || !tag.secret ? { ...tag, count: tag.count ?? 1 } : []));
}

function derived(state: State, isDm: boolean, character: Character, owesSave: boolean): Derived {
  const { foesMet, tags, portrait } = character;
  return {
    status: statusOf(character),
    band: bandOf(character.incarnum, character.maxIncarnum),
    portrait: portrait && `/api/v1/portraits/${portrait}`,
    owesSave,
    foesMet: isDm
      ? foesMet
      : foesMet.filter((type) => state.table.foesToday.some((f) => f.revealed && f.type === type)),
    tags: tagsShown(tags, isDm),
  };
}

function ownView(
  character: Character,
  worked: Derived & Pick<OwnCharacter, "heldByAnother">,
  { triggers }: Pack,
): OwnCharacter {
  const bears = character.bears.filter((name) => findNamed(triggers, name));
  const triggerUses = character.triggerUses.filter(({ name }) => findNamed(triggers, name));
  return { ...character, ...worked, bears, triggerUses, mine: true };
}

/** An allow-list: a new field of Character is private until it is named here. */
function publicView(character: Character, worked: Derived, bandsOnly: boolean): PublicCharacter {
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
    maxIncarnum: character.maxIncarnum,
    concentration: character.concentration,
    maxIntegrity: character.maxIntegrity,
    integrity: character.integrity,
    void: character.void,
    mutations: character.mutations,
    magic: character.magic,
    ...worked,
    mine: false,
    incarnum: bandsOnly ? null : character.incarnum,
    // Might of the Soul makes temporary hit points equal to a loss.
    tempHp: bandsOnly ? null : character.tempHp,
  };
}

export function packFor({ rules }: State, viewer: Viewer): Pack {
  return viewer.role === "dm" ? rules : withoutSecrets(rules);
}

type Reader = "dm" | "owner" | "other";

/** A cache of each character's views, with the inputs that they were made from. */
const made = new WeakMap<Character, Partial<Record<Reader, { from: unknown[]; view: CharacterView }>>>();

/** Gives the same object while nothing that it shows has changed, so that finding a patch can skip it. */
function shownTo(reader: Reader, state: State, character: Character, owesSave: boolean): CharacterView {
  const held = reader !== "other" && heldByAnother(state, character, character.id);
  const from = [owesSave, held, state.table.foesToday, state.settings, state.rules];
  const views = made.get(character);
  const known = views?.[reader];
  if (known?.from.every((part, index) => part === from[index])) return known.view;

  const worked = derived(state, reader === "dm", character, owesSave);
  const view =
    reader === "other"
      ? publicView(character, worked, state.settings.bandsOnly)
      : ownView(
          reader === "dm" ? character : withWholeOrder(character),
          { ...worked, ...(held && { heldByAnother: true }) },
          reader === "dm" ? state.rules : withoutSecrets(state.rules),
        );
  made.set(character, { ...views, [reader]: { from, view } });
  return view;
}

function characterView(state: State, viewer: Viewer, id: string, owed: readonly Prompt[]): CharacterView | null {
  const saves = owed.filter(({ characterId }) => characterId === id);
  if (controls(viewer, id)) {
    const own = state.characters.get(id);
    return own ? shownTo(viewer.role === "dm" ? "dm" : "owner", state, own, saves.length > 0) : null;
  }
  const shown = shownToTable(state, id);
  const isOpen = (save: Prompt): boolean =>
    ![...state.veils.values()].some((veil) => veil.id === id || veil.saves?.includes(save.id));
  return shown ? shownTo("other", state, shown, saves.some(isOpen)) : null;
}

/**
 * Drops the fraction of an `order`. It counts earlier characters in the same command, and could give away a hidden one.
 */
function withWholeOrder<Item extends { order: number }>(item: Item): Item {
  return Number.isInteger(item.order) ? item : { ...item, order: Math.floor(item.order) };
}

/** The loss of an Assault is already rolled, and nobody is shown it before they save. */
function promptView(state: State, viewer: Viewer, prompt: Prompt): PromptView {
  if (prompt.kind !== "save") return prompt;
  const { threat, ...owed } = prompt;
  const isDm = viewer.role === "dm";
  if (threat.rule === "concentration")
    return { ...owed, rule: "concentration", ability: "con", foe: null, dc: threat.dc, name: threat.spell };
  if (threat.rule === "assault") {
    const stakes = { loss: threat.rolled.total, onSuccess: threat.save.onSuccess, damage: threat.damage?.total ?? 0 };
    const secrets = isDm ? { dc: threat.save.dc, name: threat.name, stakes } : { dc: null, name: null };
    return { ...owed, rule: "assault", ability: threat.save.ability, foe: null, ...secrets };
  }
  const foe = isDm || isRevealed(threat.foe, state.table) ? threat.foe : null;
  const [rules, saver] = [rulesOf(state), state.characters.get(prompt.characterId)];
  const dc = foe && saver ? vileFoeDc(saver, foe.cr, rules) : null;
  return { ...owed, rule: "vileFoe", ability: rules.vileAbility, foe, dc, name: null, day: threat.day };
}

function dmView(state: State): View["dm"] {
  const { library, seats, stage, veils, links } = state;
  return {
    encounters: library.encounters,
    presets: library.presets,
    creatures: library.creatures,
    scenes: library.scenes,
    openScene: library.openScene,
    notes: library.notes,
    seats: ordered(seats).map((seat) => viewOfSeat(state, seat)),
    stage,
    held: [...veils.values()].flatMap((veil) => (veil.held ? [veil.id] : [])).sort(),
    joinsOpen: links.joinsOpen,
  };
}

/** All that one viewer may know. The page, the API, a command's reply and the broadcast are all made from this. */
export function viewFor(state: State, viewer: Viewer): View {
  const { table, stage } = state;
  const isDm = viewer.role === "dm";
  const prompts = ordered(state.prompts);
  const owed = prompts.filter(({ kind }) => kind === "save");
  return {
    name: table.name,
    day: table.day,
    shortRest: table.shortRest,
    night: table.night,
    tags: tagsShown(table.tags, isDm),
    foesToday: table.foesToday.filter((foe) => isDm || foe.revealed),
    role: viewer.role,
    seat: viewer.role === "spectator" ? null : viewOfSeat(state, viewer),
    settings: state.settings,
    rules: packFor(state, viewer),
    staging: stage.staging,
    showRules: stage.showRules ?? false,
    characters: partyIds(state).flatMap((id) => characterView(state, viewer, id, owed) ?? []),
    prompts: prompts
      .filter((prompt) => controls(viewer, prompt.characterId))
      .map((prompt) => promptView(state, viewer, isDm ? prompt : withWholeOrder(prompt))),
    spells: state.library.spells,
    joinCode: stage.showJoin ? state.links.join : null,
    reveals: stage.reveals,
    dm: isDm ? dmView(state) : null,
  };
}
