import type { z } from "zod";
import { flag, group, isRecord, list, number, prose, string, values } from "../lenient";

const modifier = group({
  type: string,
  subType: string,
  value: number,
  fixedValue: number,
  statId: number,
  bonusTypes: values(number),
  dice: group({ diceString: string }),
  restriction: string,
  requiresAttunement: flag,
  availableToMulticlass: flag,
  componentId: number,
  componentTypeId: number,
});

const modifiers = list(modifier);
const stats = list(group({ id: number, value: number }));
const spells = list(
  group({
    componentId: number,
    definition: group({ name: string, level: number, concentration: flag, description: prose, modifiers }),
  }),
);
const feature = group({ id: number, name: string, requiredLevel: number, description: prose });
const tagged = list(
  group({ componentId: number, definition: group({ id: number, categories: list(group({ tagName: string })) }) }),
);

const slots = list(group({ level: number, used: number }));
const spellRules = group({ multiClassSpellSlotDivisor: number });

const characterClass = group({
  level: number,
  isStartingClass: flag,
  hitDiceUsed: number,
  definition: group({ name: string, hitDice: number, canCastSpells: flag, spellRules, classFeatures: list(feature) }),
  subclassDefinition: group({ name: string, canCastSpells: flag, classFeatures: list(feature) }),
  classFeatures: list(group({ definition: feature })),
});

const character = group({
  name: string,
  stats,
  bonusStats: stats,
  overrideStats: stats,
  classes: list(characterClass),
  race: group({ racialTraits: tagged }),
  optionalOrigins: list(group({ affectedRacialTraitId: number })),
  feats: tagged,
  options: group({ class: list(group({ componentId: number, definition: group({ id: number }) })) }),
  optionalClassFeatures: list(group({ affectedClassFeatureId: number })),
  modifiers: group({ race: modifiers, class: modifiers, background: modifiers, feat: modifiers, item: modifiers }),
  inventory: list(
    group({
      equipped: flag,
      isAttuned: flag,
      definition: group({ id: number, canEquip: flag, canAttune: flag, grantedModifiers: modifiers }),
    }),
  ),
  characterValues: list(group({ typeId: number, valueId: number, value: number })),
  conditions: list(group({ id: number, level: number })),
  preferences: group({ hitPointType: number }),
  baseHitPoints: number,
  bonusHitPoints: number,
  overrideHitPoints: number,
  removedHitPoints: number,
  temporaryHitPoints: number,
  spellSlots: slots,
  pactMagic: slots,
  classSpells: list(group({ spells, alwaysPreparedSpells: spells })),
  spells: group({ race: spells, class: spells, background: spells, feat: spells, item: spells }),
});

export type BeyondCharacter = z.output<typeof character>;
export type BeyondClass = z.output<typeof characterClass>;
export type Modifier = z.output<typeof modifier>;

export function isBeyondCharacter(document: Record<string, unknown>): boolean {
  const { stats: scores, classes, modifiers: groups } = document;
  return Array.isArray(scores) && (Array.isArray(classes) || isRecord(groups));
}

export function parseBeyondCharacter(document: unknown): BeyondCharacter {
  return character.parse(document);
}
