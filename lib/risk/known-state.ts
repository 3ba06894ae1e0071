import { newCharacter } from "@/lib/campaign/characters/sheet";
import type { Character } from "@/lib/campaign/schema/character";
import type { Prompt, SavePrompt } from "@/lib/campaign/schema/records";
import type { Seat } from "@/lib/campaign/schema/seats";
import type { CharacterView, PromptViewOf, PublicCharacter, View } from "@/lib/campaign/schema/view";
import { SCRATCH_DM, scratchState } from "@/lib/campaign/scratch";
import type { State } from "@/lib/campaign/state";
import type { RolledAmount } from "@/lib/dice/notation";
import { leastIn } from "@/lib/rules/incarnum/bands";
import { rulesOf } from "@/lib/rules/pack/pack";

/** Someone else, with an ordinary sheet where the view hides theirs, and at the bottom of their band. */
function standIn(view: View, who: PublicCharacter): Character {
  const incarnum = who.incarnum ?? leastIn(who.band, who.maxIncarnum);
  const blank = newCharacter(who.id, 0, { name: who.name }, rulesOf(view));
  return {
    ...blank,
    ...who,
    incarnum,
    tempHp: who.tempHp ?? 0,
    possessed: incarnum === 0,
    dead: who.status === "dead",
  };
}

function characterFrom(view: View, who: CharacterView, order: number): Character {
  if (!who.mine) return { ...standIn(view, who), order };
  // A player is not told whom others bless, only that ending their own spell would leave theirs on.
  const concentratingOn = who.concentratingOn.filter((id) => view.dm || id !== who.id || !who.heldByAnother);
  return { ...who, concentratingOn, order };
}

/** Null where the view does not say what is at stake. */
function threatOf({ rule, foe, day, dc, name, ability, stakes }: PromptViewOf<"save">): SavePrompt["threat"] | null {
  if (dc === null) return null;
  if (rule === "concentration") return { rule, spell: name ?? "", dc };
  if (rule === "vileFoe") return foe && { rule, foe, day: day ?? 1 };
  if (!stakes) return null;
  const fixed = (total: number): RolledAmount => ({ rolls: [], flat: total, total });
  const save = { ability, dc, onSuccess: stakes.onSuccess };
  return { rule, name: name ?? "", save, rolled: fixed(stakes.loss), damage: fixed(stakes.damage) };
}

function byId<Item extends { id: string }>(items: readonly Item[]): Map<string, Item> {
  return new Map(items.map((item) => [item.id, item]));
}

/** The campaign as far as one view shows it. Odds that are counted from this can give no secret away. */
export function knownState(view: View): { state: State; actor: Seat } {
  const { rules, spells, seat, dm } = view;
  const blank = scratchState(view.settings);
  const characters = view.characters.map((who, order) => characterFrom(view, who, order));
  const prompts = view.prompts.flatMap((prompt): Prompt[] => {
    if (prompt.kind !== "save") return [prompt];
    const { id, characterId, order, kind } = prompt;
    const threat = threatOf(prompt);
    return threat ? [{ id, characterId, order, kind, threat }] : [];
  });
  const characterIds = view.characters.flatMap(({ id, mine }) => (mine ? [id] : []));
  const actor: Seat = dm ? SCRATCH_DM : { ...SCRATCH_DM, id: seat?.id ?? "", role: "player", characterIds };
  const state: State = {
    ...blank,
    table: view,
    rules,
    library: { ...blank.library, ...dm, spells },
    characters: byId(characters),
    prompts: byId(prompts),
    seats: byId([actor]),
  };
  return { state, actor };
}
