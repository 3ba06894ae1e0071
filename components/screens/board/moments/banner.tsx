import type { CSSProperties, ReactNode } from "react";
import { Dice } from "@/components/art/dice";
import { Portrait } from "@/components/art/portrait";
import { cn } from "@/lib/cn";
import type { RollResult } from "@/lib/show/moment";
import { BAND_NAMES, signed } from "@/lib/words/terms";
import { at } from "./cue";

const MOST_IN_A_ROW = 5;

interface Props {
  results: RollResult[];
  still: boolean;
}

export function Verdict({ saved }: { saved: boolean }): ReactNode {
  return <b className={cn("verdict", saved ? "text-soul" : "text-blood")}>{saved ? "Saved" : "Failed"}</b>;
}

function Change({ result: { incarnum, band } }: { result: RollResult }): ReactNode {
  const by = incarnum && incarnum.to - incarnum.from;
  if (by === null) {
    return (
      band && (
        <b data-band={band} className="cue-rise font-serif text-[0.6em] text-(--flame)" style={at(280)}>
          {BAND_NAMES[band]}
        </b>
      )
    );
  }
  return (
    <b className={cn("cue-strike numeral", by < 0 ? "text-blood" : "text-soul")} style={at(320)}>
      {by === 0 ? "0" : signed(by)}
    </b>
  );
}

function Alone({ result, still }: { result: RollResult; still: boolean }): ReactNode {
  const { who, title, save, d20s, dice, incarnum, notes } = result;
  return (
    <>
      {result.tone && <i className="banner-wash" data-tone={result.tone} />}
      <Portrait character={who} className="w-[3.9em]" />
      <div className="banner-title">
        <bdi className="truncate font-serif text-[1.25em] leading-tight text-mist">{who.name}</bdi>
        <bdi className="truncate font-display text-[2.1em] leading-tight font-semibold first-letter:uppercase">
          {title}
        </bdi>
      </div>
      {save && (
        <div className="flex items-center gap-[0.5em]">
          <Dice still={still} dice={d20s} className="text-[4.1em]" />
          <span className="cue-rise text-[1.5em]" style={at(300)}>
            <Verdict saved={save.succeeded} />
          </span>
        </div>
      )}
      <div className="flex items-center gap-[0.5em] empty:hidden">
        <Dice still={still} dice={dice} after={40} apart={Math.min(30, 90 / dice.length)} className="text-[3.9em]" />
        {incarnum?.halved && (
          <i className="cue-rise font-serif text-[1.1em] text-mist" style={at(320)}>
            halved
          </i>
        )}
      </div>
      {notes.length > 0 && (
        <i
          className="cue-rise line-clamp-2 max-w-[20em] font-serif text-[1.7em] leading-tight text-holy"
          style={at(200)}
        >
          {notes.join(" · ")}
        </i>
      )}
      <span className="flex text-[3.4em] empty:hidden">
        <Change result={result} />
      </span>
    </>
  );
}

function Together({ results, still }: Props): ReactNode {
  // The result of someone who saved and lost nothing does not name the cause.
  const { title } = results.find(({ incarnum }) => incarnum) ?? results[0] ?? {};
  // One roll for a whole group is thrown once.
  const shared = new Set(results.map(({ dice }) => JSON.stringify(dice))).size === 1 ? results[0]?.dice : [];
  const rows = results.length > MOST_IN_A_ROW ? 2 : 1;
  return (
    <>
      <div className="flex items-center gap-[0.6em]">
        <bdi className="line-clamp-3 max-w-[8em] font-display text-[1.4em] leading-tight font-semibold">{title}</bdi>
        <Dice still={still} dice={shared ?? []} apart={30} className={rows > 1 ? "text-[2.4em]" : "text-[3.6em]"} />
      </div>
      <div
        className="banner-group"
        data-rows={rows}
        style={{ "--across": Math.ceil(results.length / rows) } as CSSProperties}
      >
        {results.map((result) => (
          <div key={result.who.id} className="flex items-center gap-[0.4em]">
            {result.save ? (
              <Dice still={still} dice={result.d20s.filter(({ dropped }) => !dropped)} className="text-[3.3em]" />
            ) : (
              <Portrait character={result.who} className="w-[2.8em]" />
            )}
            <div className="grid max-w-[6.5em] min-w-0 grid-cols-1 leading-tight">
              <bdi className="truncate font-serif">{result.who.name}</bdi>
              <span className="flex items-baseline gap-[0.25em] text-[1.9em]">
                {result.save?.succeeded && !result.incarnum ? (
                  <span className="cue-rise text-[0.7em]" style={at(300)}>
                    <Verdict saved />
                  </span>
                ) : (
                  <Change result={result} />
                )}
              </span>
            </div>
          </div>
        ))}
      </div>
    </>
  );
}

/** The lower third: who, what, the dice and what they cost. */
export function BannerMoment({ results, still }: Props): ReactNode {
  const [result, another] = results;
  return result && !another ? <Alone result={result} still={still} /> : <Together results={results} still={still} />;
}
