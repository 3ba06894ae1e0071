import type { ReactNode } from "react";
import { Portrait } from "@/components/art/portrait";
import type { Words } from "@/lib/show/moment";
import { lineAt } from "@/lib/show/timing";
import { at } from "./cue";

/** The fewer the words, the larger: they fill about the same room. */
function sizeOf(lines: string[]): string {
  const room = lines.reduce((letters, line) => letters + Math.max(45, line.length), 0);
  return `${Math.min(3.6, Math.max(1.7, 39 / Math.sqrt(room))).toFixed(2)}em`;
}

/** The DM's narration, last night's story, or a poem. */
export function WordsMoment({ moment: { heading, who, lines } }: { moment: Words }): ReactNode {
  return (
    <div className="words">
      {who && <Portrait character={who} className="cue-rise w-[5.5em]" />}
      {heading && (
        <bdi className="cue-rise line-clamp-2 font-display text-[1.8em] leading-tight text-holy">{heading}</bdi>
      )}
      <i className="words-rule" />
      <div
        className="grid grid-cols-1 gap-[0.2em] font-serif leading-[1.2] text-balance italic"
        style={{ fontSize: sizeOf(lines) }}
      >
        {lines.map((line, index) => (
          <p key={index} dir="auto" className="cue-rise" style={at(lineAt(index))}>
            {line}
          </p>
        ))}
      </div>
      <i className="words-rule" />
    </div>
  );
}
