import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { System } from "@/lib/campaign/schema/character";
import type { Settings } from "@/lib/campaign/schema/settings";
import { rulebookFor, SRD_CREDITS } from "@/lib/rulebook/rulebook";
import { type Clause, SOURCE_NAMES } from "@/lib/rulebook/section";
import { chosenLabel, SETTING_CHOICES } from "@/lib/rulebook/settings";

const TONES = { author: "holy", srd: "plain", ruling: "soul" } as const;

function ClauseItem({
  clause: { source, text, setting },
  settings,
}: {
  clause: Clause;
  settings?: Settings;
}): ReactNode {
  const choices = SETTING_CHOICES.find(({ key }) => key === setting);
  return (
    <li className="grid items-baseline justify-items-start gap-x-3 gap-y-1 sm:grid-cols-[6.5rem_1fr]">
      <Badge tone={TONES[source]} className="text-xs">
        {SOURCE_NAMES[source]}
      </Badge>
      <p className={source === "author" ? "font-serif text-lg" : "text-mist"}>
        {text}
        {choices && (
          <b className="block text-sm text-soul">
            {settings
              ? `In this campaign · ${choices.label}: ${chosenLabel(choices, settings)}`
              : `Setting · ${choices.label}`}
          </b>
        )}
      </p>
    </li>
  );
}

export function Rulebook({ systems, settings }: { systems: System[]; settings?: Settings }): ReactNode {
  const sections = rulebookFor(systems);
  return (
    <>
      <p className="text-mist">
        Each clause says where it comes from. The author’s are the homebrew itself. Our rulings fill its silences, and
        your table may overrule them.
      </p>
      <nav aria-label="Sections" className="flex flex-wrap gap-1.5 text-sm">
        {sections.map(({ id, title }) => (
          <a key={id} href={`#${id}`} className="rounded-lg border bg-deep px-2.5 py-1.5 hover:border-edge">
            {title}
          </a>
        ))}
      </nav>
      {sections.map(({ id, title, clauses }) => (
        <section key={id} id={id} className="grid gap-4 border-t pt-6">
          <h2 className="font-display text-2xl font-semibold">{title}</h2>
          <ul className="grid gap-3">
            {clauses.map((clause) => (
              <ClauseItem key={clause.text} clause={clause} settings={settings} />
            ))}
          </ul>
        </section>
      ))}
      {systems.includes("incarnum") && (
        <div className="grid grid-cols-1 gap-2 border-t pt-6 text-xs text-mist">
          {SRD_CREDITS.map((credit) => (
            <p key={credit}>{credit}</p>
          ))}
        </div>
      )}
    </>
  );
}
