import type { ReactNode } from "react";
import type { Pack } from "@/lib/rules/pack/pack";

/** A pack's byline, introduction and rules in prose, set as a book would have them. */
export function PackWords({ pack: { by, about, clauses } }: { pack: Pack }): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-5 font-serif text-lg whitespace-pre-line empty:hidden">
      {by && (
        <p className="text-mist italic">
          By <bdi>{by}</bdi>
        </p>
      )}
      {about && (
        <p dir="auto" className="border-s-2 border-holy/60 ps-4 text-xl leading-snug italic sm:text-2xl">
          {about}
        </p>
      )}
      {clauses.map(({ title, text }, index) => (
        <section key={index} className="grid grid-cols-1 gap-1">
          <h2 dir="auto" className="font-display text-xl font-semibold text-holy">
            {title}
          </h2>
          <p dir="auto">{text}</p>
        </section>
      ))}
    </div>
  );
}
