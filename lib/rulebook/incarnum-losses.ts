import { fixedValue } from "@/lib/dice/term";
import { BANDS, bandOf } from "@/lib/rules/incarnum/bands";
import { half } from "@/lib/rules/incarnum/soul";
import type { Numbers } from "@/lib/rules/pack/numbers";
import {
  ABILITY_NAMES,
  amountOf,
  extremesOf,
  formulaInWords,
  sameForAll,
  withArticle,
} from "@/lib/words/formula-words";
import { anyOf } from "@/lib/words/lists";
import { BAND_NAMES, FOE_NAMES } from "@/lib/words/terms";
import { asWritten, author, ruling, srd, tunable } from "./clauses";
import type { Section } from "./section";

const HOLY_NAMES = [
  ruling(
    "Holy Aura, Faithful Hound, Holy-Fire and The Divine's Wrath count, and so do Un-Holy and a renamed Holy Fireball.",
  ),
  ruling(
    "These don't count: Unholy, Melancholy, Unfaithful, Divinity, Divination, Shield of Faith, Hallow, Bless, Cure Wounds.",
  ),
];

const RADIANCE = [
  ruling(
    "Part radiant is enough, as with Flame Strike, and so is a miss. Radiance from a summoned creature (Find Steed too), a class feature or a resistance is not the spell's own.",
  ),
  ruling(
    "Spirit Guardians and Forbiddance are Holy when that casting is radiant. They count as radiant until you say otherwise, and your answer is remembered.",
  ),
];

const HOLY_IN_THE_SRD = [
  srd(
    "Holy in both editions: Divine Favor, Guiding Bolt, Moonbeam, Faithful Hound, Guardian of Faith, Flame Strike, Sunbeam, Divine Word, Holy Aura and Sunburst. 2014 adds Branding Smite. 2024 adds Divine Smite, Shining Smite and Conjure Celestial.",
    "edition",
  ),
  srd(
    "Not Holy: Searing Smite, Daylight, Spiritual Weapon, Prismatic Spray and Prismatic Wall. In 2014 Divine Smite is no spell, so it is free too.",
  ),
];

/** One above the highest spell level. */
export const NO_STRAIN_LEVEL = 10;

function bandsInWords({ maxIncarnum }: Numbers): string {
  const term = sameForAll(maxIncarnum);
  const max = term === null ? null : fixedValue(term);
  if (!max)
    return `${BANDS.slice(0, -1)
      .map((band) => BAND_NAMES[band])
      .join(", ")}, each a quarter of your maximum`;
  const values = Array.from({ length: max }, (_, index) => index + 1);
  const floors = BANDS.flatMap((band) => {
    const floor = values.find((value) => bandOf(value, max) === band);
    return floor ? `${BAND_NAMES[band]} from ${floor}` : [];
  });
  return floors.join(", ");
}

function strainSave({ strainFromLevel: from, strainSave: hasSave, strainAbility, strainDc }: Numbers): string {
  if (from >= NO_STRAIN_LEVEL) return "No spell Strains.";
  const save = hasSave
    ? `calls for ${withArticle(ABILITY_NAMES[strainAbility])} save against DC ${formulaInWords(strainDc)}.`
    : "Strains you, with no save.";
  if (from === 0) return `Each spell, even a cantrip, ${save}`;
  return `Each spell of level ${from} or higher ${save} ${from === 1 ? "Cantrips" : "Lesser spells"} are free.`;
}

export function halvingInWords({ strainLoss }: Numbers): string {
  const term = sameForAll(strainLoss);
  const costs = term === null ? "" : `, so a success costs ${[...new Set(extremesOf(term).map(half))].join(" to ")}`;
  return `The total is halved, never each die${costs}.`;
}

function holySpells({ holyRadiant, holyWords }: Numbers): string {
  const ways = [
    ...(holyRadiant ? ["deals radiant damage"] : []),
    ...(holyWords.length > 0 ? [`has ${anyOf(holyWords)} in its name`] : []),
  ];
  const others = ways.length > 0 ? `${ways.join(", ")}, or ` : "";
  return `A Holy spell costs no Incarnum. A spell is Holy if it ${others}is of the School of the Moon.`;
}

function vileSave({ vileTypes, vileAbility, vileDc }: Numbers): string {
  if (vileTypes.length === 0) return "No creature is a Vile Foe.";
  const foes = anyOf(vileTypes.map((type) => withArticle(FOE_NAMES[type])));
  return `The first time in a day that you meet ${foes}, make ${withArticle(ABILITY_NAMES[vileAbility])} save. The DC is ${formulaInWords(vileDc)}.`;
}

/** The pool, and everything that drains it unasked. */
export const incarnumLosses = (numbers: Numbers, moon: Section[]): Section[] => [
  {
    id: "incarnum",
    title: "Incarnum",
    clauses: [
      author(
        "No sun, no gods, a few hours of moon. Magic now burns Incarnum, the spark of the divine left in a soul, and those who burn it all wander mindless.",
      ),
      tunable(numbers, "You can hold up to {maxIncarnum} Incarnum.", (n) =>
        sameForAll(n.maxIncarnum) === null
          ? `The most Incarnum you can hold is ${formulaInWords(n.maxIncarnum)}.`
          : `You can hold up to ${formulaInWords(n.maxIncarnum)} Incarnum.`,
      ),
      ruling(
        "You start full unless another value is entered. Everyone has Incarnum and all its features, caster or not. Clerics and paladins work as usual.",
      ),
      ruling("It stays between 0 and your maximum. The log shows both what was rolled and what applied."),
      ...(asWritten(numbers, "maxIncarnum")
        ? []
        : [ruling("A higher maximum adds no Incarnum. A lower one takes what no longer fits.")]),
      ruling(
        "Losing Incarnum is not damage: resistance and temporary HP don't soften it, and it never tests concentration.",
      ),
      ruling(
        `Running low has no penalty of its own. The bands are only names: ${bandsInWords(numbers)}, Extinguished at 0. A table can show others your band in place of your number.`,
        "bandsOnly",
      ),
    ],
  },
  {
    id: "possession",
    title: "Possession and death",
    clauses: [
      author("At 0 Incarnum your soul breaks and you are Possessed."),
      ruling(
        "Possessed is not dead. Your actions lock and the DM tells what you do. The spell that took you to 0 still goes off.",
      ),
      ruling(
        "Only the DM's Release ends it, with 1 Incarnum or more. Rests and gifts to the party pass you by. So does Pushing Past.",
      ),
      ruling(
        "While you are Possessed the DM may send you an urge: a private word from what holds you. It moves no number, a new one replaces it, and a Release ends it.",
      ),
      ruling(
        "Protection from Evil and Good and Dispel Evil and Good do nothing in the app. The DM may take either as grounds for a Release.",
      ),
      ruling(
        `A dead character is frozen until the DM revives them and sets their values. After a death at Exhaustion ${numbers.lethalExhaustion}, we suggest ${numbers.lethalExhaustion - 1}. Someone both dead and Possessed shows as dead.`,
      ),
    ],
  },
  {
    id: "strain",
    title: "Strain",
    clauses: [
      tunable(
        numbers,
        `Casting {strainFromLevel} {strainSave}${numbers.strainSave ? " of {strainAbility} against DC {strainDc}" : ""}.`,
        strainSave,
      ),
      tunable(
        numbers,
        numbers.strainSave
          ? "Fail and you lose {strainLoss} Incarnum. Succeed and you lose {strainOnSuccess}."
          : "You lose {strainLoss} Incarnum.",
        (n) =>
          !n.strainSave
            ? `You lose ${amountOf(n.strainLoss, "Incarnum")}.`
            : `Fail and you lose ${amountOf(n.strainLoss, "Incarnum")}. Succeed and you lose ${n.strainOnSuccess === "half" ? "half of that, rounded down" : "nothing"}.`,
      ),
      ...(numbers.strainSave && numbers.strainOnSuccess === "half" ? [ruling(halvingInWords(numbers))] : []),
      srd(
        "Use the level you cast at: upcasting raises the DC. A warlock's spells use the pact slot's level, and an invocation uses its own.",
      ),
      ruling(
        "What counts is that you cast: rituals (at base level), scrolls, wands, species spells, at-will invocations, reactions and countered spells all Strain. Potions and features that only resemble spells don't. The DM can waive a cast.",
      ),
      ruling(
        "You pay once, as you cast. Releasing a readied or stored spell, twinning it or using an ongoing one again costs nothing more.",
      ),
      ruling(
        "You may cast with too little Incarnum. Whenever a cast could Possess you, you see your exact chance and confirm first.",
      ),
      ruling("Enemy casters are not tracked unless the DM adds them as NPCs."),
    ],
  },
  {
    id: "saves",
    title: "Saving throws",
    clauses: [
      srd(
        "Meeting the DC is a success. A natural 1 or 20 is just a number. Advantage and disadvantage cancel to one d20.",
      ),
      srd(
        "Add proficiency only if you have it in that save; a second class gives none. Your sheet keeps the save bonus apart from the modifier.",
      ),
      srd(
        "Exhaustion applies by itself: disadvantage from level 3 in the 2014 rules, −2 for each level in 2024.",
        "edition",
      ),
      ruling(
        "These are ordinary saves, so Bless, Bane, auras, cloaks and inspiration count. A toggle stays on until you switch it off or take a long rest.",
      ),
      ruling(
        "Bless doesn't help the save for casting that same Bless. War Caster and Eldritch Mind don't help at all.",
      ),
      ruling(
        "Magic Resistance and Gnome Cunning are not automatic: switch advantage on if your DM agrees. In another form, enter that form's bonus for the one save.",
      ),
      ruling(
        "Forgot a bonus, or have a reroll such as Indomitable or Lucky? Amend the result. The loss dice stay as they fell.",
      ),
    ],
  },
  {
    id: "holy",
    title: "Holy spells",
    clauses: [
      tunable(
        numbers,
        "A spell is Holy, and costs no Incarnum, if it has one of {holyWords} in its name or is of the School of the Moon. One that deals radiant damage {holyRadiant}.",
        holySpells,
      ),
      ruling("Nothing is rolled, and the log says why it was Holy. It spares you Strain and nothing else."),
      ...(numbers.holyWords.length > 0
        ? [ruling("The word must stand whole, in any case; anything but a letter ends a word.")]
        : []),
      ...(asWritten(numbers, "holyWords") ? HOLY_NAMES : []),
      ruling("A Holy spell of a player's own making is flagged to the DM, whose ruling wins."),
      ...(numbers.holyRadiant ? RADIANCE : []),
      ...(asWritten(numbers, "holyWords", "holyRadiant") ? HOLY_IN_THE_SRD : []),
      ruling(
        `${moon.length > 0 ? "The DM fills the School of the Moon" : "The School of the Moon is empty until the DM fills it"}. Neither “moon” in a name nor a druid's circle puts a spell in it.`,
      ),
    ],
  },
  ...moon,
  {
    id: "vile-foe",
    title: "Vile Foe",
    clauses: [
      tunable(
        numbers,
        "The first time in a day that you meet {vileTypes}, make a {vileAbility} save against DC {vileDc}.",
        vileSave,
      ),
      tunable(
        numbers,
        "Fail and you lose {vileLoss} Incarnum. That type asks no more saves of you that day.",
        (n) => `Fail and you lose ${amountOf(n.vileLoss, "Incarnum")}. That type asks no more saves of you that day.`,
      ),
      ruling(
        "Each character saves once for each type. A success costs nothing and still settles that type for the day.",
      ),
      ruling("CR is 0, 1/8, 1/4, 1/2 or 1 to 30. A DC or a loss that comes to a fraction rounds down."),
      ruling(
        "Among several of a type, you save against the strongest. A swarm or horde counts once, by its stat block. A stronger one later that day forces no new save, though the DM is told and may impose a narrative loss.",
      ),
      ruling(
        "Several types mean a save for each, strongest first, until you are Possessed. For a creature of two types, the DM picks one.",
      ),
      ruling(
        "The day turns when the DM says so, never by the clock. The party's long rest turns it unless the DM unticks New day; one character's rest does not.",
      ),
      ruling(
        "The DM calls for the save when a creature's nature is felt, so a disguised, unseen or friendly one gives nothing away. If you were absent or unconscious you have met nothing, and may have to save later.",
      ),
      ruling("This is not fear, so Brave and immunity to being Frightened don't help."),
    ],
  },
  {
    id: "assault",
    title: "Assault and narrative loss",
    clauses: [
      author(
        "Many creatures of The Fell wound the soul along with the body, draining as much Incarnum as the creature or encounter says.",
      ),
      author("The DM may also take Incarnum for the story's sake: trauma, dread, unearthly pressure, rising tension."),
      ruling(
        "The DM gives a number or dice. An Assault may allow a save, for half or for none, and can be kept on a creature or in a scene. The app comes with no creatures of The Fell.",
      ),
      ruling("Several targets share one loss roll and save separately. A critical hit doubles nothing."),
      ruling(
        "An Assault may also deal damage. The drain comes first, then the wound. A save spares only Incarnum unless the DM says that it covers the damage too. The Possessed have nothing to drain, and can still be hurt.",
      ),
      ruling(
        "Either can Possess you, and the DM is warned first. The DM can also give Incarnum back, which the log calls a DM adjustment.",
      ),
    ],
  },
];
