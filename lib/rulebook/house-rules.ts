import type { Settings } from "@/lib/campaign/schema/settings";
import type { Pack } from "@/lib/rules/pack/pack";
import { isolated, termsOf } from "@/lib/words/terms";
import { ruling } from "./clauses";
import type { Clause, Section } from "./section";
import { tableInWords, tagInWords } from "./tag-words";
import { triggerInWords } from "./trigger-words";

/** How any pack is played. */
export function packRulings(settings: Pick<Settings, "systems">): Clause[] {
  const { dm } = termsOf(settings);
  const fifthEdition = [
    ruling(
      "Tags change a number in the order listed, each once, and never below 0. A loss is changed after the save, unless that spares all of it.",
    ),
    ruling("A trigger's saves are rolled at once, with your toggles. Its dice always roll in the app."),
    ruling("Triggers take no Incarnum from the Possessed and give them none. They do not count a cantrip as a cast."),
  ];
  return [
    ruling(
      "Triggers run in order, as part of whatever set them off, so one undo takes back all. Each fires at most once for you in one action, or in each night of a longer rest.",
    ),
    ...(settings.systems.includes("incarnum") ? fifthEdition : []),
    ruling(`Triggers pass by those who are gone. A correction by the ${dm} or a change of rules sets none off.`),
    ruling("A step for others is rolled once, and each of them makes their own save. It reaches only those present."),
    ruling(`Unless its table says otherwise, a rolled row stays on your card as a tag until the ${dm} removes it.`),
  ];
}

/** What a table has added. Nothing, for a pack that only changes numbers. */
export function houseSections({ tags, triggers, tables }: Pack, settings: Pick<Settings, "systems">): Section[] {
  if (tags.length + triggers.length + tables.length === 0) return [];
  const clauses = [
    ...tags.map((tag): Clause => ({ source: "table", text: `${isolated(tag.name)}. ${tagInWords(tag, settings)}` })),
    ...triggers.map(
      (trigger): Clause => ({
        source: "table",
        text: `${isolated(trigger.name)}. ${triggerInWords(trigger, settings)}`,
      }),
    ),
    ...tables.map(
      (table): Clause => ({ source: "table", text: tableInWords(table, settings), rows: table.rows, dice: table.dice }),
    ),
    ...packRulings(settings),
  ];
  return [{ id: "house", title: "House rules", clauses }];
}
