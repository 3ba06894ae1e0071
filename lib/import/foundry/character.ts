import { ABILITIES, type Ability, modifier } from "@/lib/rules/fifth-edition";
import { proficiencyAt } from "@/lib/rules/pack/names";
import { type DicePool, type Draft, eachAbility, hasGuessedLevel, totalLevel } from "../draft";
import { statBlockDice } from "../hit-dice";
import { NO_CLASS, NO_MAX_HP, STAT_BLOCK, type Warn, warnAbout } from "../warnings";
import { type ActorClass, classesOf, identifierOf, levelHitPoints } from "./classes";
import { applyChanges, collectChanges } from "./effects";
import { evaluate } from "./formula";
import { type Actor, parseActor, slotPool } from "./schema";
import { spellsOf } from "./spells";

/** A field's stored number or formula, after the effects on its path. */
type Field = (path: string, stored: number | string | undefined) => number;

/** An export holds only what was typed in, so this works out the totals as the dnd5e system does. */
export function readFoundryActor(document: unknown, warnOfFile: Warn): Draft {
  const actor = parseActor(document);
  const warn = warnAbout(actor.name, warnOfFile);
  const classes = classesOf(actor.items, actor.system.details.originalClass, warn);
  const level = totalLevel(classes) || (actor.system.details.level ?? 0);
  if (actor.type === "npc") warn(STAT_BLOCK);
  else if (classes.length === 0) warn(NO_CLASS, "ifNew");

  // Formulas name totals, so each total joins the roll data as soon as it is known.
  const data = new Map([["details.level", level]]);
  for (const { item, level: levels } of classes) {
    data.set(`classes.${identifierOf(item)}.levels`, levels);
  }
  const changes = collectChanges(actor);
  const read = (formula: string): number | undefined => evaluate(formula, data, warn);
  const field: Field = (path, stored = 0) =>
    applyChanges(typeof stored === "string" ? (read(stored) ?? 0) : stored, changes.get(path), read, warn);

  const rank = actor.type === "npc" ? Math.max(level, actor.system.details.cr ?? 0) : level;
  const proficiency = field("attributes.prof", proficiencyAt(Math.max(1, rank)));
  data.set("prof", proficiency).set("attributes.prof", proficiency);
  const abilities = readScores(actor, field, data, warn);
  const maxHp = readMaxHp(actor, classes, field, modifier(abilities.con), warn);
  const given = ABILITIES.filter((key) => actor.system.abilities[key].value !== undefined);
  const hasLevels = !hasGuessedLevel(classes);
  return {
    name: actor.name,
    classes,
    hitDice: readHitDice(actor, classes, read),
    abilities,
    saves: readSaves(actor, field, abilities, proficiency),
    maxHp,
    hp: actor.system.attributes.hp.value,
    tempHp: actor.system.attributes.hp.temp,
    exhaustion: readExhaustion(actor),
    spells: spellsOf(actor.items),
    slots: (key) => {
      const { value, override } = slotPool.parse(actor.system.spells[key === "pact" ? key : `spell${key}`]);
      return { left: value, max: override };
    },
    npc: actor.type === "npc",
    stated: {
      abilities: given,
      saves: hasLevels ? given : [],
      hitDice: hasLevels,
      maxHp: Boolean(actor.system.attributes.hp.max) || (hasLevels && given.includes("con")),
    },
  };
}

function readScores(actor: Actor, field: Field, data: Map<string, number>, warn: Warn): Record<Ability, number> {
  const publish = (scores: Record<Ability, number>): Record<Ability, number> => {
    for (const key of ABILITIES) {
      data.set(`abilities.${key}.value`, scores[key]).set(`abilities.${key}.mod`, modifier(scores[key]));
    }
    return scores;
  };
  const stored = publish(
    eachAbility((key) => {
      const { value } = actor.system.abilities[key];
      if (value === undefined) warn(`The file has no ${key.toUpperCase()} score, so 10 was used.`, "ifNew");
      return value ?? 10;
    }),
  );
  return publish(eachAbility((key) => field(`abilities.${key}.value`, stored[key])));
}

function readSaves(
  { system, flags }: Actor,
  field: Field,
  scores: Record<Ability, number>,
  proficiency: number,
): Record<Ability, number> {
  const bonusToAll = field(
    "rolls.ability.save.bonus",
    system.rolls.ability.save.bonus || system.bonuses.abilities.save,
  );
  const proficientInAll = Math.max(
    Math.min(1, field("flags.dnd5e.diamondSoul", Number(flags.dnd5e.diamondSoul ?? false))),
    field("rolls.ability.save.proficiency", system.rolls.ability.save.proficiency),
  );
  return eachAbility((key) => {
    const { proficient, save, bonuses } = system.abilities[key];
    const multiplier = Math.min(1, Math.max(proficientInAll, field(`abilities.${key}.proficient`, proficient)));
    const bonus = field(`abilities.${key}.save.roll.bonus`, save.roll.bonus || bonuses.save);
    return modifier(scores[key]) + Math.floor(multiplier * proficiency) + bonusToAll + bonus;
  });
}

/** From dnd5e 2.1 the stored maximum is only an override, and is normally null. */
function readMaxHp(
  actor: Actor,
  classes: readonly ActorClass[],
  field: Field,
  conModifier: number,
  warn: Warn,
): number | undefined {
  const { max, bonuses } = actor.system.attributes.hp;
  if (max) return field("attributes.hp.max", max);
  if (classes.length === 0) {
    warn(NO_MAX_HP, "ifNew");
    return undefined;
  }
  return (
    levelHitPoints(classes, conModifier, warn) +
    field("attributes.hp.bonuses.level", bonuses.level) * totalLevel(classes) +
    field("attributes.hp.bonuses.overall", bonuses.overall)
  );
}

function readHitDice(
  actor: Actor,
  classes: readonly ActorClass[],
  read: (formula: string) => number | undefined,
): DicePool[] {
  const { hp, hd } = actor.system.attributes;
  if (classes.length === 0) return statBlockDice(hp.formula, hd.spent);
  return classes.map(({ item: { system }, level, sides }) => ({
    sides,
    count: level + (read(system.hd.additional) ?? 0),
    spent: system.hd.spent ?? system.hitDiceUsed ?? 0,
  }));
}

/** From dnd5e 3.0 the level lives on an effect, and the actor's own number can lag behind it. */
function readExhaustion(actor: Actor): number | undefined {
  const effect = actor.effects.find(
    ({ _id, statuses }) => _id.startsWith("dnd5eexhaustion") || statuses.includes("exhaustion"),
  );
  return effect?.flags.dnd5e.exhaustionLevel ?? effect?.system.level ?? actor.system.attributes.exhaustion;
}
