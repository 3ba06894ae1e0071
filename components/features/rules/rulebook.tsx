import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Disclosure } from "@/components/ui/card";
import type { RuledTable } from "@/lib/campaign/characters/status";
import type { Settings } from "@/lib/campaign/schema/settings";
import { isInBrief, textOf } from "@/lib/rulebook/brief";
import { rulebookFor, SRD_CREDITS, WHOLE_GAME } from "@/lib/rulebook/rulebook";
import { type Clause, type Section, SOURCE_NAMES } from "@/lib/rulebook/section";
import { chosenLabel, SETTING_CHOICES } from "@/lib/rulebook/settings";
import { counted, quoted } from "@/lib/words/terms";
import { PackWords } from "./pack-words";
import { TableRows } from "./table-rows";

const TONES = { author: "holy", srd: "plain", ruling: "soul", table: "void" } as const;

/** One line of the rulebook, beside the badge that says whose it is. */
export function Sourced({ source, children }: { source: Clause["source"]; children: ReactNode }): ReactNode {
  return (
    <li className="grid grid-cols-1 items-baseline gap-x-3 gap-y-1 sm:grid-cols-[6.5rem_minmax(0,1fr)]">
      <Badge tone={TONES[source]} className="justify-self-start text-xs">
        {SOURCE_NAMES[source]}
      </Badge>
      <div className="grid grid-cols-1 gap-1">{children}</div>
    </li>
  );
}

export function ClauseItem({ clause, settings }: { clause: Clause; settings?: Settings }): ReactNode {
  const { source, text, setting, original, rows, dice } = clause;
  const choices = SETTING_CHOICES.find(({ key }) => key === setting);
  return (
    <Sourced source={source}>
      <p className={source === "author" || source === "table" ? "font-serif text-lg" : "text-mist"}>
        {text}
        {choices && (
          <b className="block text-sm text-soul">
            {settings
              ? `In this campaign · ${choices.label}: ${chosenLabel(choices, settings)}`
              : `Setting · ${choices.label}`}
          </b>
        )}
      </p>
      {original && <p className="text-sm text-mist">In place of: {original}</p>}
      {rows && <TableRows rows={rows} dice={dice} />}
    </Sourced>
  );
}

/** What the author or the table wrote, over the rulings, which are folded away. */
function SectionText({ section: { clauses }, settings }: { section: Section; settings?: Settings }): ReactNode {
  const list = (some: Clause[]): ReactNode => (
    <ul className="grid grid-cols-1 gap-3 empty:hidden">
      {some.map((clause) => (
        <ClauseItem key={clause.text} clause={clause} settings={settings} />
      ))}
    </ul>
  );
  const brief = clauses.filter(isInBrief);
  const rulings = clauses.filter((clause) => !isInBrief(clause));
  return (
    <>
      {brief.some(({ source }) => source === "table")
        ? list(brief)
        : brief.length > 0 && <p className="font-serif text-lg">{textOf({ clauses: brief })}</p>}
      {rulings.length > 0 && <Disclosure summary={counted(rulings.length, "ruling")}>{list(rulings)}</Disclosure>}
    </>
  );
}

/** With no table, it is the whole game as the author wrote it. */
export function Rulebook({ table }: { table?: RuledTable }): ReactNode {
  const { settings } = table ?? WHOLE_GAME;
  const sections = rulebookFor(table ?? WHOLE_GAME).filter(({ id }) => id !== "words");
  return (
    <>
      {table && <PackWords pack={table.rules} />}
      <p className="text-mist">
        These are the rules of the homebrew’s author, in brief. Folded under each are our rulings: this app’s choices
        where the author left a gap. Your table may overrule them.
        {table?.rules.name && <> This table plays by {quoted(table.rules.name)}.</>}
      </p>
      {sections.map((section) => (
        <section key={section.id} id={section.id} className="grid grid-cols-1 gap-1.5 border-t pt-4">
          <h2 className="font-display text-xl font-semibold">{section.title}</h2>
          <SectionText section={section} settings={table?.settings} />
        </section>
      ))}
      {settings.systems.includes("incarnum") && (
        <div className="grid grid-cols-1 gap-2 border-t pt-6 text-xs text-mist">
          {SRD_CREDITS.map((credit) => (
            <p key={credit}>{credit}</p>
          ))}
        </div>
      )}
    </>
  );
}
