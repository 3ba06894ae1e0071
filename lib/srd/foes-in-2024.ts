import type { FoeType } from "@/lib/rules/fifth-edition";

// How the creatures of SRD 5.2 differ from those of 5.1. Both are by Wizards of the Coast LLC, under CC-BY-4.0
// (https://creativecommons.org/licenses/by/4.0/legalcode). The full credit is in docs/rules.md.

/** Dropped, renamed or split. */
export const GONE_IN_2024 = [
  ...["Acolyte", "Androsphinx", "Azer", "Bugbear", "Centaur", "Cult Fanatic", "Deep Gnome (Svirfneblin)", "Drow"],
  ...["Duergar", "Flying Sword", "Giant Poisonous Snake", "Giant Rat (Diseased)", "Giant Sea Horse", "Gnoll"],
  ...["Goblin", "Gynosphinx", "Half-Red Dragon Veteran", "Hobgoblin", "Kobold", "Lizardfolk", "Merfolk", "Minotaur"],
  ...["Orc", "Poisonous Snake", "Quipper", "Rug of Smothering", "Sahuagin", "Sea Horse", "Shrieker"],
  ...["Succubus/Incubus", "Swarm of Beetles", "Swarm of Centipedes", "Swarm of Poisonous Snakes"],
  ...["Swarm of Quippers", "Swarm of Spiders", "Swarm of Wasps", "Thug", "Tribal Warrior", "Veteran"],
];

/** The Challenge Rating of each creature that is new, has a new name, or was of another type. */
export const NEW_IN_2024: Partial<Record<FoeType, Record<string, number>>> = {
  aberration: { Darkmantle: 0.5, Grick: 2, Grimlock: 0.25, Roper: 5 },
  beast: {
    Allosaurus: 2,
    Ankylosaurus: 3,
    Archelon: 4,
    "Giant Seahorse": 0.5,
    "Giant Venomous Snake": 0.25,
    Hippopotamus: 4,
    Piranha: 0,
    Pteranodon: 0.25,
    Seahorse: 0,
    "Swarm of Piranhas": 1,
    "Swarm of Venomous Snakes": 2,
    "Venomous Snake": 0.125,
  },
  celestial: {
    "Giant Eagle": 1,
    "Giant Elk": 2,
    "Giant Owl": 0.25,
    "Guardian Naga": 10,
    "Sphinx of Lore": 11,
    "Sphinx of Valor": 17,
    "Sphinx of Wonder": 1,
  },
  construct: { "Animated Flying Sword": 0.25, "Animated Rug of Smothering": 2, Gorgon: 5 },
  dragon: { "Half-Dragon": 5, "Kobold Warrior": 0.125 },
  elemental: { "Azer Sentinel": 2, "Merfolk Skirmisher": 0.125 },
  fey: {
    "Bugbear Stalker": 3,
    "Bugbear Warrior": 1,
    "Centaur Trooper": 2,
    "Goblin Boss": 1,
    "Goblin Minion": 0.125,
    "Goblin Warrior": 0.25,
    "Hobgoblin Captain": 3,
    "Hobgoblin Warrior": 0.5,
    Worg: 0.5,
  },
  fiend: { "Gnoll Warrior": 0.5, Incubus: 4, Lamia: 4, Oni: 7, "Sahuagin Warrior": 0.5, "Spirit Naga": 8, Succubus: 4 },
  giant: { "Troll Limb": 0.5 },
  humanoid: {
    "Cultist Fanatic": 2,
    "Guard Captain": 4,
    Pirate: 1,
    "Pirate Captain": 6,
    "Priest Acolyte": 0.25,
    Tough: 0.5,
    "Tough Boss": 4,
    "Vampire Familiar": 3,
    "Warrior Infantry": 0.125,
    "Warrior Veteran": 3,
  },
  monstrosity: {
    "Axe Beak": 0.25,
    "Flying Snake": 0.125,
    "Giant Vulture": 1,
    "Minotaur of Baphomet": 3,
    Stirge: 0.125,
    Werebear: 5,
    Wereboar: 4,
    Wererat: 2,
    Weretiger: 4,
    Werewolf: 3,
  },
  plant: { "Shrieker Fungus": 0 },
  undead: { "Swarm of Crawling Claws": 3 },
};
