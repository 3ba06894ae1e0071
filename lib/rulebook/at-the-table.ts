import { ruling } from "./clauses";
import type { Section } from "./section";

export function atTheTable(dm: string, rollsDice: boolean): Section {
  const dice = ruling(
    "Let the app roll, or type what your own dice show and it adds the bonuses. Typed dice are marked in the log, and a table can switch them off.",
    "typedDice",
  );
  return {
    id: "table",
    title: "At the table",
    clauses: [
      ruling(
        `The ${dm} chooses which rules are in play. A changed setting is logged and applies from then on; nothing earlier is worked out again.`,
        "systems",
      ),
      ...(rollsDice ? [dice] : []),
      ruling(
        `Only the ${dm} can undo, though you can ask. An undo puts everything back as it was, and the entry stays in the log, struck through.`,
      ),
      ruling(
        `Whatever was built on that entry is played again, with the dice it had and under the rules of its own moment. The ${dm} first sees what would change, and what could no longer happen.`,
      ),
      ruling(
        `You can amend your own roll. If something has built on it, your amendment goes to the ${dm} as a request.`,
      ),
    ],
  };
}
