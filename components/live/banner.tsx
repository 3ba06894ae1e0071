import type { ReactNode } from "react";

/** A line about the connection or the server, with what can be done about it. */
export function Banner({ children, actions }: { children: ReactNode; actions?: ReactNode }): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-2 rounded-xl border border-holy/60 bg-[#2b2210] px-3 py-2 text-holy">
      <p className="grow basis-56">{children}</p>
      {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
    </div>
  );
}
