// Facts from SRD 5.1 and 5.2 (CC-BY-4.0, credited in docs/rules.md): which classes' lists hold which spells.

/** By class, the spells that its list gains and loses. */
export interface ListChanges {
  gains: Record<string, string[]>;
  loses: Record<string, string[]>;
}

/** Where the package differs from SRD 5.1, mostly by counting a subclass's spells. */
export const CORRECTED_LISTS: ListChanges = {
  gains: {
    bard: ["Faerie Fire"],
    cleric: ["Divination"],
    druid: ["Find the Path", "Meld into Stone", "Poison Spray"],
  },
  loses: {
    cleric: ["Animal Friendship", "Arcane Eye"],
    druid: ["Create Food and Water", "Divination"],
    paladin: ["Guardian of Faith", "Hunter's Mark"],
  },
};

/** From SRD 5.1 to 5.2, new spells included. */
export const LISTS_IN_2024: ListChanges = {
  gains: {
    bard: [
      ...["Aid", "Antipathy/Sympathy", "Charm Monster", "Color Spray", "Command", "Dissonant Whispers"],
      ...["Enlarge/Reduce", "Heroes' Feast", "Mass Healing Word", "Mirror Image", "Phantasmal Force"],
      ...["Phantasmal Killer", "Power Word Heal", "Prismatic Spray", "Prismatic Wall", "Slow", "Starry Wisp"],
      ...["Telepathic Bond"],
    ],
    cleric: ["Aura of Life", "Power Word Heal", "Sunbeam", "Sunburst"],
    druid: [
      ...["Aid", "Augury", "Charm Monster", "Cone of Cold", "Continual Flame", "Divination", "Elementalism"],
      ...["Enlarge/Reduce", "Fire Shield", "Flesh to Stone", "Ice Knife", "Incendiary Cloud", "Message"],
      ...["Protection from Evil and Good", "Revivify", "Spare the Dying", "Starry Wisp", "Symbol", "Tsunami"],
    ],
    paladin: [
      ...["Aura of Life", "Divine Smite", "Gentle Repose", "Greater Restoration", "Prayer of Healing"],
      ...["Searing Smite", "Warding Bond"],
    ],
    ranger: [
      ...["Aid", "Dispel Magic", "Dominate Beast", "Enhance Ability", "Ensnaring Strike", "Entangle"],
      ...["Greater Restoration", "Gust of Wind", "Magic Weapon", "Meld into Stone", "Revivify"],
    ],
    sorcerer: [
      ...["Arcane Hand", "Charm Monster", "Chromatic Orb", "Demiplane", "Dragon's Breath", "Elementalism"],
      ...["Fire Shield", "Flame Blade", "Flaming Sphere", "Flesh to Stone", "Freezing Sphere", "Grease", "Ice Knife"],
      ...["Magic Weapon", "Mind Spike", "Phantasmal Force", "Ray of Sickness", "Sorcerous Burst", "Vampiric Touch"],
      ...["Vitriolic Sphere"],
    ],
    warlock: [
      ...["Bane", "Charm Monster", "Detect Magic", "Gate", "Hex", "Hideous Laughter", "Mind Spike", "Mislead"],
      ...["Planar Binding", "Speak with Animals", "Teleportation Circle", "Weird"],
    ],
    wizard: [
      ...["Augury", "Charm Monster", "Chromatic Orb", "Divination", "Dragon's Breath", "Elementalism"],
      ...["Enhance Ability", "Ice Knife", "Mind Spike", "Phantasmal Force", "Ray of Sickness", "Speak with Dead"],
      ...["Summon Dragon", "Vitriolic Sphere"],
    ],
  },
  loses: { warlock: ["Conjure Fey", "Flesh to Stone", "Mass Suggestion", "Shatter"] },
};

export function changeClasses(name: string, classes: readonly string[], { gains, loses }: ListChanges): string[] {
  const gained = Object.keys(gains).filter((caster) => gains[caster]?.includes(name));
  return [...classes.filter((caster) => !loses[caster]?.includes(name)), ...gained].sort();
}
