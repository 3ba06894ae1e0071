import type { CSSProperties, ReactNode } from "react";
import { Portrait } from "@/components/art/portrait";
import type { CharacterView } from "@/lib/campaign/schema/view";
import { cn } from "@/lib/cn";
import type { TurningPoint } from "@/lib/show/for-a-player";
import { sentenceOf } from "@/lib/show/sentence";
import { stepsOf } from "@/lib/show/timing";
import { isolated } from "@/lib/words/terms";

const MOST_FACES = 3;

const TONES: Record<TurningPoint["kind"], string> = {
  possessed: "blood",
  died: "blood",
  foes: "blood",
  released: "soul",
  mutation: "void",
  joinedTheVoid: "void",
  ordeal: "holy",
  words: "holy",
};

function facesIn(moment: TurningPoint): CharacterView[] {
  // A face already shows how an ordeal ends.
  if (moment.kind === "foes" || moment.kind === "ordeal") return [];
  return [moment.who ?? []].flat().slice(0, MOST_FACES);
}

function Text({ moment }: { moment: TurningPoint }): ReactNode {
  const title = "font-display font-semibold text-(--tone)";
  if (moment.kind === "words") {
    return (
      <>
        {moment.heading && <bdi className={cn(title, "truncate text-lg leading-tight")}>{moment.heading}</bdi>}
        <p dir="auto" className="font-serif text-lg leading-tight whitespace-pre-line italic">
          {moment.lines.join("\n")}
        </p>
      </>
    );
  }
  if (moment.kind === "ordeal") {
    return (
      <>
        <p className={cn(title, "text-lg leading-tight")}>{isolated(moment.result.who.name)} risks Possession…</p>
        <p className="cue-rise font-serif text-lg" style={{ "--at": `${stepsOf(moment).answer}ms` } as CSSProperties}>
          {sentenceOf(moment)}
        </p>
      </>
    );
  }
  return (
    <>
      <p className={cn(title, "text-xl")}>{sentenceOf(moment)}</p>
      {"line" in moment && moment.line && <p className="font-serif italic">{moment.line}</p>}
    </>
  );
}

/** At the top, far from the thumb. A screen reader has heard it already. */
export function TurningPointCard({ moment, brief }: { moment: TurningPoint; brief: boolean }): ReactNode {
  return (
    <div
      aria-hidden
      data-turning-point={moment.kind}
      style={{ "--tone": `var(--color-${TONES[moment.kind]})` } as CSSProperties}
      className={cn(
        "pointer-events-none fixed inset-x-2 top-2 z-10 mx-auto flex max-h-[55dvh] max-w-xl animate-arrive items-center gap-3",
        "overflow-hidden rounded-2xl border border-(--tone) bg-night bg-radial-[at_50%_0] from-(--tone)/25 to-transparent",
        "shadow-[0_0_3rem_1rem_var(--color-night)]",
        brief ? "px-3 py-2" : "min-h-36 p-4",
      )}
    >
      {brief ? (
        <p className="line-clamp-4 grow text-center font-serif italic">{sentenceOf(moment)}</p>
      ) : (
        <>
          <div className="flex shrink-0 -space-x-8 empty:hidden">
            {facesIn(moment).map((who) => (
              <Portrait key={who.id} character={who} className="w-16" />
            ))}
          </div>
          <div className="grid min-w-0 grow grid-cols-1 gap-1 text-center text-balance">
            <Text moment={moment} />
          </div>
        </>
      )}
    </div>
  );
}
