import type { ReactNode } from "react";

export interface Announcement {
  key: string;
  text: string;
}

/** Enough for a whole party saving at once, and short of reading out a night's catch-up. */
export const MOST_ANNOUNCED = 8;

/** Lines for a screen reader alone. It reads each one as it is added. */
export function Announcements({ lines }: { lines: readonly Announcement[] }): ReactNode {
  return (
    <div role="log" aria-live="polite" aria-relevant="additions" aria-label="Announcements" className="sr-only">
      {lines.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}
