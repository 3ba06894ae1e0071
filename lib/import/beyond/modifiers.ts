import type { BeyondCharacter, BeyondClass, Modifier } from "./schema";

/** The `componentTypeId` of a choice within a class feature, such as an invocation. */
const CLASS_OPTION = 258900837;

/** Tags a 2024 background's score increases, and the older species traits that they replace. */
const INITIAL_INCREASE = "__INITIAL_ASI";

export interface ActiveModifier extends Modifier {
  source: "race" | "class" | "background" | "feat" | "item";
  /** The level of the class that grants it. */
  classLevel?: number;
}

/** The modifiers that count. The file also lists those of stowed items and of features not yet reached. */
export function activeModifiers(character: BeyondCharacter): ActiveModifier[] {
  const from = (source: ActiveModifier["source"], modifiers: Modifier[]): ActiveModifier[] =>
    modifiers.map((modifier) => ({ ...modifier, source }));
  return [
    ...from("race", raceModifiers(character)),
    ...classModifiers(character),
    ...from("background", character.modifiers.background),
    ...from("feat", character.modifiers.feat),
    ...from("item", itemModifiers(character)),
  ];
}

export function startingClass({ classes }: BeyondCharacter): BeyondClass | undefined {
  return classes.find(({ isStartingClass }) => isStartingClass) ?? classes[0];
}

/** A custom origin, or a 2024 background, replaces some of the species' traits, whose modifiers are still listed. */
function raceModifiers({ race, feats, optionalOrigins, modifiers }: BeyondCharacter): Modifier[] {
  const increases = (entries: typeof feats): typeof feats =>
    entries.filter(({ definition }) => definition.categories.some(({ tagName }) => tagName === INITIAL_INCREASE));
  const byBackground = increases(feats).length > 0 ? increases(race.racialTraits) : [];
  const replaced = new Set([
    ...byBackground.map(({ definition }) => definition.id),
    ...optionalOrigins.map(({ affectedRacialTraitId }) => affectedRacialTraitId),
  ]);
  return modifiers.race.filter(({ componentId }) => componentId === undefined || !replaced.has(componentId));
}

function classModifiers(character: BeyondCharacter): ActiveModifier[] {
  const features = new Map(
    character.classes.flatMap((owner) =>
      [
        ...owner.definition.classFeatures,
        ...owner.subclassDefinition.classFeatures,
        ...owner.classFeatures.map(({ definition }) => definition),
      ].map(({ id, requiredLevel = 1 }) => [id, { owner, requiredLevel }] as const),
    ),
  );
  const options = new Map(character.options.class.map(({ definition, componentId }) => [definition.id, componentId]));
  const replaced = new Set(character.optionalClassFeatures.flatMap((swap) => swap.affectedClassFeatureId ?? []));
  const first = startingClass(character);

  return character.modifiers.class.flatMap((modifier): ActiveModifier[] => {
    const id = modifier.componentTypeId === CLASS_OPTION ? options.get(modifier.componentId) : modifier.componentId;
    const feature = features.get(id);
    if (id === undefined || !feature) return [{ ...modifier, source: "class" }];
    const classLevel = feature.owner.level ?? 1;
    // A second class lists its save proficiencies too, but does not grant them.
    const isWithheld = modifier.availableToMulticlass === false && feature.owner !== first;
    if (isWithheld || replaced.has(id) || classLevel < feature.requiredLevel) return [];
    return [{ ...modifier, source: "class", classLevel }];
  });
}

function itemModifiers({ inventory, modifiers }: BeyondCharacter): Modifier[] {
  // Two copies of one item give its benefit once.
  const worn = inventory.filter((item) => item.equipped || (item.isAttuned && item.definition.canEquip === false));
  const byId = new Map(
    worn
      .toSorted((a, b) => Number(a.isAttuned ?? false) - Number(b.isAttuned ?? false))
      .map((item, index) => [item.definition.id ?? -index - 1, item]),
  );
  const granted = [...byId.values()].flatMap((item) =>
    item.definition.grantedModifiers.map((modifier) => ({ item, modifier })),
  );
  // Trimmed files list an item's modifiers only on the character.
  const listed = modifiers.item.flatMap((modifier) => {
    const item = byId.get(modifier.componentId ?? 0);
    return item?.definition.grantedModifiers.length === 0 ? [{ item, modifier }] : [];
  });
  return [...granted, ...listed]
    .filter(({ item, modifier }) => item.isAttuned || !(modifier.requiresAttunement ?? item.definition.canAttune))
    .map(({ modifier }) => modifier);
}

export function ofKind(modifiers: readonly ActiveModifier[], type: string, ...subTypes: string[]): ActiveModifier[] {
  return modifiers.filter((modifier) => modifier.type === type && subTypes.includes(modifier.subType));
}

export function flatValue({ value, fixedValue }: Modifier): number {
  return value ?? fixedValue ?? 0;
}
