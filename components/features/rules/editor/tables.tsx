"use client";

import { dequal } from "dequal";
import { type ReactNode, useMemo } from "react";
import { RollOnTable } from "@/components/features/rules/roll-on-table";
import { TableRows } from "@/components/features/rules/table-rows";
import { useCampaign } from "@/components/live/campaign";
import { Badge } from "@/components/ui/badge";
import { Disclosure, Hint } from "@/components/ui/card";
import { Checkbox, Input, Select, Textarea } from "@/components/ui/input";
import { LIMITS } from "@/lib/campaign/limits";
import { type DraftTable, isSecretIn } from "@/lib/packs/draft";
import { type PastedTable, readPastedTable, tableAsText } from "@/lib/packs/pasted/table";
import { isRefusal, orRefusal } from "@/lib/refusal";
import { momentNames } from "@/lib/rulebook/tag-words";
import { findNamed } from "@/lib/rules/pack/pack";
import { useEditing, useProblem } from "./editing";
import { SecretBadge, Shelf } from "./shelf";

function read(text: string): PastedTable & { problem?: string } {
  const table = orRefusal(() => readPastedTable(text));
  return isRefusal(table) ? { rows: [], notes: [], problem: table.message } : table;
}

function TableEditor({
  table,
  path,
  onChange,
}: {
  table: DraftTable;
  path: string;
  onChange(table: DraftTable): void;
}): ReactNode {
  const { draft } = useEditing();
  const { settings } = useCampaign();
  const text = table.text ?? tableAsText(table.rows, table.dice);
  const { notes, problem } = useMemo(() => read(text), [text]);
  return (
    <>
      <Input
        label="Table name"
        className="max-w-sm"
        maxLength={LIMITS.name}
        problem={useProblem(`${path}.name`)}
        value={table.name}
        onChange={(name) => onChange({ ...table, name })}
      />
      <Textarea
        label="Rows, one to a line"
        hint="Paste them from a document or a spreadsheet, numbered or not. A range such as 01–10 makes its row likelier, and a heading such as 2d6 sets the dice."
        rows={8}
        problem={text === "" ? null : problem}
        value={text}
        onChange={(typed) => {
          const { rows, dice } = read(typed);
          onChange({ ...table, text: typed, rows, dice });
        }}
      />
      {notes.map((note) => (
        <p key={note} className="text-sm text-holy">
          {note}
        </p>
      ))}
      <Select
        label="A row that is rolled"
        className="max-w-sm"
        value={table.until ?? ""}
        onChange={(until) => onChange({ ...table, until: (until || undefined) as DraftTable["until"] })}
      >
        <option value="told">is told, and not kept</option>
        {Object.entries(momentNames(settings)).map(([moment, name]) => (
          <option key={moment} value={moment}>
            stays until {name}
          </option>
        ))}
        <option value="">stays until it is removed</option>
      </Select>
      <Checkbox checked={isSecretIn(draft, table)} onChange={(secret) => onChange({ ...table, secret })}>
        Keep it secret<span className="text-mist">: only you see the table, and what is rolled on it</span>
      </Checkbox>
      {table.rows.length > 0 && (
        <div className="grid grid-cols-1 gap-1">
          <h3 className="eyebrow">
            As it will be rolled{table.dice && <span className="normal-case">, on {table.dice}</span>}
          </h3>
          <TableRows rows={table.rows} dice={table.dice} />
        </div>
      )}
    </>
  );
}

function TableSummary({ table: { name, rows, dice } }: { table: DraftTable }): ReactNode {
  const { characters } = useEditing();
  const adopted = findNamed(useCampaign().view.rules.tables, name.trim());
  return (
    <>
      <Disclosure summary="Show the rows">
        <TableRows rows={rows} dice={dice} />
      </Disclosure>
      {adopted && dequal([adopted.rows, adopted.dice], [rows, dice]) ? (
        <RollOnTable tables={[adopted]} characters={characters} />
      ) : (
        <Hint>Adopt your draft to roll on it.</Hint>
      )}
    </>
  );
}

export function Tables(): ReactNode {
  const { draft, edit } = useEditing();
  return (
    <>
      <p className="text-mist">
        Roll on a table by hand, or from a trigger. A row is told, or stays on the character’s card as a tag.
      </p>
      <Shelf<DraftTable>
        shelf="tables"
        items={draft.tables}
        onChange={(tables) => edit(() => ({ tables }))}
        nameOf={({ name }) => name}
        create={(id, name) => ({ id, name, rows: [], text: "", until: "told" })}
        badges={(table) => (
          <>
            {table.rows.length > 1 && <Badge>{table.dice ?? `d${table.rows.length}`}</Badge>}
            {isSecretIn(draft, table) && <SecretBadge />}
          </>
        )}
        summary={(table) => <TableSummary table={table} />}
        editor={(table, path, onChange) => <TableEditor {...{ table, path, onChange }} />}
      />
    </>
  );
}
