import { Refusal, refuseIf } from "@/lib/refusal";
import { markCorruption } from "@/lib/rules/corruption/marking";
import { castOccasions } from "@/lib/rules/house/triggers";
import { spellKey } from "@/lib/rules/incarnum/holy";
import { strain } from "@/lib/rules/incarnum/strain";
import { findNamed } from "@/lib/rules/pack/pack";
import { sameName } from "@/lib/rules/pack/same-name";
import type { Work } from "@/lib/slices";
import { fireTriggers } from "../house/fire-triggers";
import { LIMITS } from "../limits";
import type { Character } from "../schema/character";
import type { CommandOf } from "../schema/commands";
import { ruleOnSpell } from "../shelving";
import type { State } from "../state";
import { noSuchCharacter, type Turn } from "../turn";
import { seenBy } from "../views/veils";
import { beginConcentration, canConcentrate, endConcentration, heldByAnother } from "./concentration";
import { type CastPlan, planCast } from "./plan-cast";
import { whyCannotAct, whyNotPlaying } from "./status";

// A phone plays this too, for the odds, so it takes the SRD's facts from the command and does not load the SRD.

export function planCastIn(state: State, caster: Character, cast: CommandOf<"cast">): CastPlan {
  const { settings, rules, table, library } = state;
  const asSeen = { ...caster, heldByAnother: heldByAnother(state, caster, caster.id) };
  return planCast({ settings, rules, table, spells: library.spells }, asSeen, cast, cast.facts);
}

function withAnswer<Answer extends { spell: string }>(answers: readonly Answer[], answer: Answer): Answer[] {
  return [
    ...answers.filter(({ spell }) => spellKey(spell) !== spellKey(answer.spell)).slice(1 - LIMITS.favourites),
    answer,
  ];
}

/** Keeps the caster's answers (is it radiant, does it take concentration), so that they are asked only once. */
function rememberAnswers(
  turn: Turn,
  { spell, concentrates }: CastPlan,
  { characterId, radiant, concentration }: CommandOf<"cast">,
): void {
  if (spell?.radiant === "conditional" && radiant !== undefined && radiant !== spell.answer) {
    const caster = turn.character(characterId);
    turn.put("characters", {
      ...caster,
      radiantAnswers: withAnswer(caster.radiantAnswers, { spell: spell.name, radiant }),
    });
  }
  if (
    spell &&
    turn.state.settings.concentration &&
    concentration === concentrates &&
    concentration !== spell.concentration
  ) {
    const caster = turn.character(characterId);
    turn.put("characters", {
      ...caster,
      concentrationAnswers: withAnswer(caster.concentrationAnswers, { spell: spell.name, concentration }),
    });
  }
}

/** Accepts exactly the targets that the sender's screen shows, so a refusal cannot give away a hidden character. */
function checkTargets({ state, sending: { actor } }: Turn, targetIds: readonly string[]): void {
  if (!targetIds.every((id) => seenBy(state, actor, id))) throw noSuchCharacter();
}

/** As the pack spells them, and in its order. */
function chosenTags({ rules }: Turn, names: readonly string[] = []): string[] {
  const unknown = names.find((name) => !findNamed(rules.tags, name)?.chosen);
  if (unknown !== undefined) throw new Refusal("no_such_tag", `"${unknown}" is not a tag to choose for a cast.`, 404);
  return rules.tags.flatMap(({ name }) => (names.some((each) => sameName(each, name)) ? name : []));
}

function spendSlot(turn: Turn, casterId: string, { slot, level }: CastPlan): void {
  const caster = turn.character(casterId);
  if (slot === "lacking") turn.tell({ type: "noSlot", level }, caster);
  else if (slot)
    turn.put("characters", {
      ...caster,
      slotsUsed: { ...caster.slotsUsed, [slot]: (caster.slotsUsed[slot] ?? 0) + 1 },
    });
}

/** One entry for both systems: Strain, then at most one mark. The mark lands even if the Strain Possesses. */
export function* castSpell(turn: Turn, command: CommandOf<"cast">, isInSrd = false): Work<void> {
  const { characterId, level, fumbled, save = {}, targetIds = [] } = command;
  const caster = (): Character => turn.character(characterId);
  refuseIf(whyCannotAct(caster()));
  if (fumbled) refuseIf(whyNotPlaying(caster(), "corruption", turn.state.settings));
  if (command.spell && command.holy !== undefined) ruleOnSpell(turn, { name: command.spell, level }, command.holy);
  const chosen = chosenTags(turn, command.tags);
  const plan = planCastIn(turn.state, caster(), command);
  const { spell, holy, waived, withoutMeasure } = plan;
  if (fumbled && withoutMeasure) {
    throw new Refusal("no_measure", `At Void ${caster().void} a level 1 spell needs no Measure, so it cannot Fumble.`);
  }
  if (plan.holds) checkTargets(turn, targetIds);

  rememberAnswers(turn, plan, command);
  const unlisted = holy !== null && spell !== null && !spell.listed && !isInSrd;
  const tags = chosen.length > 0 && { tags: chosen };
  turn.tell(
    { type: "cast", level, spell: spell?.name ?? null, holy, unlisted, waived, withoutMeasure, ...tags },
    caster(),
  );
  spendSlot(turn, characterId, plan);
  if (plan.ends) endConcentration(turn, characterId, "replaced");

  const strained = plan.strain && strain(caster(), plan.strain, turn.dice);
  if (strained) {
    if (plan.strain?.save) turn.resolveSave(caster(), save);
    turn.apply(caster(), strained);
  }
  if (plan.mark) turn.apply(caster(), markCorruption(caster(), 1, plan.mark));
  turn.notice(caster(), castOccasions(level, strained));
  yield* fireTriggers(turn, { level, chosen });
  if (spell && plan.concentrates === true && canConcentrate(turn, caster())) {
    beginConcentration(turn, characterId, spell.name, targetIds, "began");
  }
}
