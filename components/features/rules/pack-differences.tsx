import type { ReactNode } from "react";
import { Disclosure } from "@/components/ui/card";
import type { RuledTable } from "@/lib/campaign/characters/status";
import { clausesIn, packChanges } from "@/lib/campaign/house/pack-changes";
import { packIn } from "@/lib/campaign/house/pack-file";
import type { PackFile } from "@/lib/campaign/schema/pack";
import { valueInWords } from "@/lib/rulebook/number-choices";
import { chosenLabel, SETTING_CHOICES } from "@/lib/rulebook/settings";
import { tagInWords } from "@/lib/rulebook/tag-words";
import { triggerInWords } from "@/lib/rulebook/trigger-words";
import { FORMULA_BLANKS } from "@/lib/rules/house/check-pack";
import type { Formula } from "@/lib/rules/pack/formula";
import type { Numbers } from "@/lib/rules/pack/numbers";
import { findNamed, rulesOf } from "@/lib/rules/pack/pack";
import { formulaInWords } from "@/lib/words/formula-words";
import { counted, NUMBER_NAMES, quoted } from "@/lib/words/terms";
import { TableRows } from "./table-rows";

export function Difference({ what, children }: { what: string; children: ReactNode }): ReactNode {
  return (
    <li className="grid grid-cols-1 border-b py-2 last:border-0">
      <span className="text-sm text-mist">{what}</span> <div>{children}</div>
    </li>
  );
}

function numberInWords(key: keyof Numbers, value: Numbers[keyof Numbers]): string {
  return key in FORMULA_BLANKS ? formulaInWords(value as Formula) : valueInWords(key, value);
}

function Changed({ what, from, to }: { what: string; from: string; to: string }): ReactNode {
  return (
    <Difference what={what}>
      <b className="text-void">{to}</b> <span className="text-mist">in place of {from}</span>
    </Difference>
  );
}

interface Props {
  from: RuledTable;
  /** A valid pack. */
  to: PackFile;
  /** More lines for the list. */
  children?: ReactNode;
}

/** All that a pack would change, in words. */
export function PackDifferences({ from, to, children }: Props): ReactNode {
  const next = { settings: { ...from.settings, ...to.settings }, rules: packIn(to, from.rules) };
  const { numbers, others } = packChanges(from.rules, next.rules);
  const [old, now] = [rulesOf(from), rulesOf(next)];
  const settings = SETTING_CHOICES.filter(({ key }) => from.settings[key] !== next.settings[key]);
  return (
    <ul aria-label="What differs" className="text-moon empty:hidden">
      {from.rules.by !== next.rules.by && <Difference what="By">{next.rules.by || "Nobody named"}</Difference>}
      {from.rules.about !== next.rules.about && (
        <Difference what="The introduction">
          <p className="line-clamp-3">{next.rules.about || "None"}</p>
        </Difference>
      )}
      {numbers.map(({ field }) => {
        const key = field as keyof Numbers;
        return (
          <Changed
            key={key}
            what={NUMBER_NAMES[key]}
            from={numberInWords(key, old[key])}
            to={numberInWords(key, now[key])}
          />
        );
      })}
      {settings.map((choices) => (
        <Changed
          key={choices.key}
          what={choices.label}
          from={chosenLabel(choices, from.settings)}
          to={chosenLabel(choices, next.settings)}
        />
      ))}
      {others.map(({ kind, name, did }) => {
        if (kind === "feature") {
          const [was, is] = did === "removed" ? ["on", "off"] : ["off", "on"];
          return <Changed key={name} what={name} from={was} to={is} />;
        }
        const tag = kind === "tag" ? findNamed(now.tags, name) : undefined;
        const trigger = kind === "trigger" ? findNamed(now.triggers, name) : undefined;
        const table = kind === "table" ? findNamed(now.tables, name) : undefined;
        const what = `${{ added: "A new", changed: "A changed", removed: "The" }[did]} ${(trigger ?? table ?? tag)?.secret ? "secret " : ""}${kind}, ${quoted(name)}`;
        return (
          <Difference key={kind + name} what={what}>
            {kind === "clause" && <p className="line-clamp-3">{findNamed(clausesIn(next.rules), name)?.text}</p>}
            {did === "removed" && <b className="text-blood">Removed</b>}
            {tag && tagInWords(tag, next.settings)}
            {trigger && triggerInWords(trigger, next.settings)}
            {trigger?.secret && trigger.mayPossess && " It may Possess, with no warning to the player."}
            {table && (
              <Disclosure summary={counted(new Set(table.rows).size, "row")}>
                <TableRows rows={table.rows} dice={table.dice} />
              </Disclosure>
            )}
          </Difference>
        );
      })}
      {children}
    </ul>
  );
}
