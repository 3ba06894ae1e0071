import type { CSSProperties, ReactNode } from "react";
import type { RuledTable } from "@/lib/campaign/characters/status";
import { cn } from "@/lib/cn";
import { handoutOf, isTablesOwn } from "@/lib/rulebook/brief";

interface Props {
  title: string;
  /** Without its secrets, since a handout is handed round. */
  table: RuledTable;
  /** Beside the title, such as the join QR code. */
  corner?: ReactNode;
  /** It fills a TV, and not a sheet of paper. */
  onTv?: boolean;
}

/** The rules in brief on one page. On paper and on a TV, the more there is to say, the smaller the type. */
export function Handout({ title, table, corner, onTv }: Props): ReactNode {
  const { parts, length } = handoutOf(table);
  const sizes = {
    "--on-paper": `${Math.min(12, 700 / Math.sqrt(length)).toFixed(1)}pt`,
    "--on-tv": Math.min(2.4, 107 / Math.sqrt(length)).toFixed(2),
  } as CSSProperties;
  return (
    <article
      aria-label="The rules in brief"
      style={sizes}
      className={cn(
        "font-serif",
        onTv ? "text-[length:max(0.9rem,var(--on-tv)*(0.4vw+0.62vh))]" : "text-lg print:text-(length:--on-paper)",
      )}
    >
      {!onTv && (
        <header className="mb-[0.9em] flex flex-wrap items-end justify-between gap-[1em] border-b pb-[0.6em]">
          <div className="min-w-0 flex-1 basis-48">
            <p className="eyebrow">The rules in brief</p>
            <h2 className="line-clamp-2 font-display text-[1.7em] leading-tight font-semibold">
              <bdi>{title}</bdi>
            </h2>
          </div>
          {corner}
        </header>
      )}
      <div className={cn("gap-[1.6em]", onTv ? "columns-[19em]" : "sm:columns-2 print:columns-2")}>
        {parts.map(({ id, title, paragraphs }) => (
          <section key={id} className={cn("pb-[0.7em]", !onTv && !isTablesOwn(id) && "break-inside-avoid")}>
            <h3
              className={cn(
                "break-after-avoid font-display font-semibold",
                isTablesOwn(id) ? "text-void" : "text-holy",
              )}
            >
              {title}
            </h3>
            {paragraphs.map((text) => (
              <p key={text} className="not-last:pb-[0.35em]">
                {text}
              </p>
            ))}
          </section>
        ))}
      </div>
    </article>
  );
}
