import type { ReactNode } from "react";
import { rangesOf } from "@/lib/packs/row-ranges";

export function TableRows({ rows, dice }: { rows: readonly string[]; dice?: string }): ReactNode {
  return (
    <ol aria-label="Rows" className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-3">
      {rangesOf(rows, dice).map(({ label, text }) => (
        <li key={label} className="col-span-2 grid grid-cols-subgrid items-baseline border-b py-1 last:border-0">
          <span className="numeral text-right text-mist">{label}</span>{" "}
          <span dir="auto" className="text-left">
            {text}
          </span>
        </li>
      ))}
    </ol>
  );
}
