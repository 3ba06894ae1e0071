import { sidesOf } from "@/lib/rules/fifth-edition";
import type { Numbers } from "@/lib/rules/pack/numbers";
import { amountOf, formulaInWords } from "@/lib/words/formula-words";
import { anyOf } from "@/lib/words/lists";
import { asWritten, author, ruling, srd, tunable } from "./clauses";
import type { Section } from "./section";

/** What a player may choose to spend Incarnum on, and how it comes back. */
export const incarnumFeatures = (numbers: Numbers): Section[] => [
  {
    id: "might",
    title: "Might of the Soul",
    clauses: [
      author(
        "Take a bonus action to roll a Hit Die, of your choice if you have several sizes. You gain that many temporary HP and lose that much Incarnum.",
      ),
      author("It doesn't stack, the temporary HP end at your next long rest, and it can never take you to 0 Incarnum."),
      ruling("The die is not spent, so this works with none left. A table may choose to spend it.", "mightSpendsDie"),
      ruling("Add no Constitution. Use it as often as you like: the app doesn't count bonus actions."),
      ruling(
        "A roll that would empty you is cut down to leave 1 Incarnum, and the temporary HP are cut to match. At 1 you can't use it.",
      ),
      ruling(
        "With temporary HP already, you keep the higher number and still pay in full. You can edit the number afterwards.",
      ),
    ],
  },
  {
    id: "whispers",
    title: "Dark Whispers",
    clauses: [
      tunable(
        numbers,
        "When you give in to sin or temptation, you may roll a {whisperDice}. Lose that much Incarnum, and add as much to one roll on your next turn.",
        (n) =>
          `When you give in to sin or temptation, you may roll a ${anyOf(n.whisperDice)}. Lose that much Incarnum, and add as much to one ability check, save or attack on your next turn.`,
      ),
      author("The DM decides what is a real temptation."),
      ruling("The DM offers it, or you ask. You pick the die or turn away. One offer is one roll."),
      ruling("It can Possess you, after a warning. The bonus is still the whole roll, and it passes to the DM."),
      ruling(
        "The bonus lasts through your next turn or, outside combat, until the scene's next fitting roll. Mark it used or expired. Any rest ends it, and nothing is refunded.",
      ),
      ruling(
        "You hold one bonus at a time, and it is never added for you. It can help a Strain or death save on that turn, but not damage or a save on someone else's turn.",
      ),
    ],
  },
  {
    id: "taste",
    title: "A Taste of Darkness",
    clauses: [
      tunable(
        numbers,
        "Once per long rest, when you would drop to 0 HP, you may stay at 1. It costs {tasteCost} Incarnum.",
        (n) =>
          `Once per long rest, when you would drop to 0 HP, you may stay at 1. The cost in Incarnum is ${formulaInWords(n.tasteCost)}.`,
      ),
      ruling(
        asWritten(numbers, "tasteCost")
          ? "It is the cost that rounds down, not what you keep. At 1 Incarnum it is free and still used up, so it never Possesses."
          : "A cost that takes all you have Possesses you.",
      ),
      ruling(
        "It saves you from massive damage unless the DM says no. It doesn't stop death by Exhaustion or by anything else that deals no damage.",
      ),
      ruling(
        "Choose as you drop; it takes no reaction. Death Ward comes first, and you order any other such features. The app takes your word that you dropped.",
      ),
      ruling(
        "If the same hit drains Incarnum, settle the drain first and pay from what is left. If the drain Possesses you, it is too late.",
      ),
    ],
  },
  {
    id: "short-rest",
    title: "Short rest",
    clauses: [
      author(
        "Roll as many of your unspent Hit Dice as you like. Each gives back HP, Incarnum or some of both, and is then spent.",
      ),
      ruling(
        "Each die adds your Constitution modifier before you split it, unless your table leaves that out.",
        "shortRestAddsCon",
      ),
      ruling("A die gives at least 0 in the 2014 rules, and at least 1 in 2024.", "edition"),
      ruling(
        "The DM opens and closes the rest. Roll one die, split all of it in whole numbers, then decide on the next. A rolled die waits until you split it.",
      ),
      ruling(
        "To be quick, roll them all: your largest dice go to Incarnum one by one, and stop once it is full. What the last die has over heals you.",
      ),
      ruling("Incarnum past your maximum is wasted. Song of Rest, potions and other healing give only HP."),
    ],
  },
  {
    id: "long-rest",
    title: "Long rest",
    clauses: [
      tunable(
        numbers,
        "You regain {longRestGain} Incarnum.",
        (n) => `You regain ${amountOf(n.longRestGain, "Incarnum")}.`,
      ),
      ruling(
        "The best of Intelligence, Wisdom and Charisma means the score. A table may use the modifier, and a rest then gives at least 0.",
        "longRest",
      ),
      srd(
        "In the 2014 rules half your Hit Dice come back, rounded down and at least one. In 2024 they all do.",
        "edition",
      ),
      ruling("The largest dice come back first, and the DM can change which."),
      srd(
        "You regain your HP and shed one level of Exhaustion. The DM can withhold that, as when there is no food or drink. A level from Pushing Past goes like any other.",
      ),
      ruling("A Taste of Darkness is ready again. A Whisper bonus ends. Temporary HP and your save toggles end."),
      ruling(
        "The DM leaves out anyone who was interrupted, is at 0 HP or rested too recently, and is warned of two rests in a row. Several nights of downtime count as that many rests.",
      ),
      ruling("Those who are Away rest too, wherever they are, unless the DM leaves them out."),
    ],
  },
  {
    id: "pushing-past",
    title: "Pushing Past",
    clauses: [
      tunable(
        numbers,
        "You may take Exhaustion to regain Incarnum: a {pushDie} for each level of your new Exhaustion.",
        ({ pushDie: die }) =>
          `You may take Exhaustion to regain Incarnum: 1${die} times your new level. Going from 0 to 1 gives 1${die}, from 1 to 2 gives 2${die}, and from 0 straight to 2 gives 3${die}.`,
      ),
      tunable(
        numbers,
        "You die at {lethalExhaustion} levels of Exhaustion.",
        (n) => `You die at ${n.lethalExhaustion} levels of Exhaustion.`,
      ),
      ruling(
        `The formula and its examples differ, and we follow the examples: each level you enter rolls that many ${numbers.pushDie}s. A table may instead multiply one ${numbers.pushDie} by each level.`,
        "pushDice",
      ),
      ruling(
        "Those levels kill wherever they came from. Exhaustion from elsewhere gives no Incarnum, but your next push starts from it.",
      ),
      ruling(
        `Pushing to ${numbers.lethalExhaustion} needs the DM's confirmation as well as yours. You die, roll nothing and regain nothing.`,
      ),
      ruling(
        "It takes no action, but you can't push at your maximum, while Possessed, or between a roll and its loss, as when an Assault waits for your save.",
      ),
      ruling(
        `Pushing one level just before a long rest gives ${(sidesOf(numbers.pushDie) + 1) / 2} on average for free. That is allowed as written, and the DM should know it.`,
      ),
    ],
  },
  {
    id: "hit-points",
    title: "Hit points",
    clauses: [
      ruling(
        "The app keeps your Incarnum, Hit Dice, Exhaustion and temporary HP. Hit points are up to you: without a maximum on your sheet, it tells you what to write on paper.",
      ),
      ruling(
        "With a maximum entered, damage takes temporary HP first, and rests heal you. Dropping to 0 offers A Taste of Darkness.",
      ),
    ],
  },
];
