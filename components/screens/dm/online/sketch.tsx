import type { ReactNode } from "react";
import { cn } from "@/lib/cn";

export interface SketchProps {
  address: string;
  tabs?: string[];
  /** The tab to be on. */
  tab?: string;
  /** What the page shows: a label, and the value that it should have. */
  fields: [label: string, value: string][];
  /** The button to press. */
  button: string;
}

/** A drawing of another site's page, with only the parts that a step needs. The step's words say all that it does. */
export function Sketch({ address, tabs, tab, fields, button }: SketchProps): ReactNode {
  return (
    <div aria-hidden className="overflow-hidden rounded-xl border border-edge/60 bg-night text-sm select-none">
      <div className="flex items-center gap-1.5 border-b bg-dusk px-3 py-2">
        {["bg-blood", "bg-holy", "bg-soul"].map((colour) => (
          <span key={colour} className={cn("size-2 shrink-0 rounded-full opacity-60", colour)} />
        ))}
        <span className="ml-2 grow truncate rounded-full bg-night px-3 py-0.5 text-mist">{address}</span>
      </div>
      <div className="flex gap-4 border-b px-4 text-mist empty:hidden">
        {tabs?.map((name) => (
          <span
            key={name}
            className={cn("truncate py-1.5", name === tab && "border-b-2 border-soul font-bold text-moon")}
          >
            {name}
          </span>
        ))}
      </div>
      <div className="grid grid-cols-[auto_minmax(0,1fr)] items-center gap-x-3 gap-y-2 p-4">
        {fields.map(([label, value]) => (
          <div key={label} className="contents">
            <span className="text-mist">{label}</span>
            <span className="truncate rounded-md border px-2 py-1">{value}</span>
          </div>
        ))}
        <span className="col-span-2 mt-1 mr-1 justify-self-end rounded-md bg-moon px-3 py-1 font-bold text-night outline-2 outline-offset-3 outline-holy">
          {button}
        </span>
      </div>
    </div>
  );
}
