import { author, ruling, srd } from "./clauses";
import type { Section } from "./section";

/** What a player may choose to spend Incarnum on, and how it comes back. */
export const INCARNUM_FEATURES: Section[] = [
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
      author(
        "When you give in to sin or temptation, you may roll a d4, d6, d8 or d10. Lose that much Incarnum, and add as much to one ability check, save or attack on your next turn.",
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
      author(
        "Once per long rest, when you would drop to 0 HP, you may stay at 1. It costs half of the Incarnum you have, rounded down.",
      ),
      ruling(
        "It is the cost that rounds down: from 75 you lose 37. At 1 Incarnum it is free and still used up, so it never Possesses.",
      ),
      ruling(
        "It saves you from massive damage unless the DM says no. It doesn't stop death by Exhaustion or by anything else that deals no damage.",
      ),
      ruling(
        "Choose as you drop; it takes no reaction. Death Ward comes first, and you order any other such features. The app takes your word that you dropped.",
      ),
      ruling(
        "If the same hit drains Incarnum, settle the drain first and halve what is left. If the drain Possesses you, it is too late.",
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
      ruling("Incarnum past 100 is wasted. Song of Rest, potions and other healing give only HP."),
    ],
  },
  {
    id: "long-rest",
    title: "Long rest",
    clauses: [
      author("You regain as much Incarnum as the best of your Intelligence, Wisdom and Charisma."),
      ruling("That means the score. A table may use the modifier, which then gives at least 0.", "longRest"),
      srd(
        "In the 2014 rules half your Hit Dice come back, rounded down and at least one. In 2024 they all do.",
        "edition",
      ),
      ruling("The largest dice come back first, and the DM can change which."),
      srd(
        "You regain your HP and shed one level of Exhaustion, even one from Pushing Past. The DM can withhold that, as when there is no food or drink.",
      ),
      ruling("A Taste of Darkness is ready again. Temporary HP, a Whisper bonus and your save toggles end."),
      ruling(
        "The DM leaves out anyone who was interrupted, is at 0 HP or rested too recently, and is warned of two rests in a row. Several nights of downtime count as that many rests.",
      ),
    ],
  },
  {
    id: "pushing-past",
    title: "Pushing Past",
    clauses: [
      author(
        "You may take Exhaustion to regain Incarnum: 1d10 times your new level. Going from 0 to 1 gives 1d10, from 1 to 2 gives 2d10, and from 0 straight to 2 gives 3d10.",
      ),
      author("Five levels of Exhaustion kill you."),
      ruling(
        "The formula and its examples differ, and we follow the examples: each level you enter rolls that many d10s. A table may instead multiply one d10 by each level.",
        "pushDice",
      ),
      ruling(
        "Five levels kill wherever they came from. Exhaustion from elsewhere gives no Incarnum, but your next push starts from it.",
      ),
      ruling("Pushing to 5 needs the DM's confirmation as well as yours. You die, roll nothing and regain nothing."),
      ruling(
        "It takes no action, but you can't push at 100, while Possessed, or between a roll and its loss, as when an Assault waits for your save.",
      ),
      ruling(
        "Pushing one level just before a long rest gives 5.5 on average for free. That is allowed as written, and the DM should know it.",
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
        "With a maximum entered, damage takes temporary HP first, dropping to 0 offers A Taste of Darkness, and rests heal you.",
      ),
    ],
  },
];
