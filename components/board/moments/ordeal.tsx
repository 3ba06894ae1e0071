import type { ReactNode } from "react";
import { Dice } from "@/components/art/dice";
import { Portrait } from "@/components/art/portrait";
import { percent } from "@/components/soul/odds";
import type { CharacterView } from "@/lib/campaign/schema/view";
import { signed } from "@/lib/chronicle/terms";
import { bandOf } from "@/lib/rules/incarnum/pool";
import type { Ordeal } from "@/lib/show/moment";
import { spellTitle } from "@/lib/show/results";
import { needsText } from "@/lib/show/sentence";
import { stepsOf } from "@/lib/show/timing";
import type { Weighing } from "../use-gamble";
import { Verdict } from "./banner";
import { at } from "./cue";

interface Parts {
  who: CharacterView;
  spell: string;
  soul: ReactNode;
  die: ReactNode;
  underDie: ReactNode;
  stakes: ReactNode;
}

/** The gamble and its answer share one layout, so that nothing jumps when the player rolls. */
function Altar({ who, spell, soul, die, underDie, stakes }: Parts): ReactNode {
  return (
    <div className="altar">
      <header>
        <p className="line-clamp-2 font-serif text-[1.9em] leading-tight text-mist italic">
          <bdi className="text-moon">{who.name}</bdi> reaches for
        </p>
        <p className="moment-title" data-long={spell.length > 22}>
          <bdi>{spell}</bdi>
        </p>
      </header>
      <div className="altar-soul">{soul}</div>
      <div className="altar-die">
        <div className="altar-circle">
          <svg aria-hidden viewBox="-50 -50 100 100" fill="none" stroke="currentColor">
            <circle r="49" strokeWidth="0.4" />
            <circle r="45.5" strokeWidth="2.4" pathLength="120" strokeDasharray="0.3 1.7 0.3 1.7 1.2 0.8" />
            <circle r="42" strokeWidth="0.25" />
          </svg>
          {die}
        </div>
        <div className="grid min-h-[5em] content-start justify-items-center">{underDie}</div>
      </div>
      <div className="altar-stakes">{stakes}</div>
    </div>
  );
}

function Soul({ who, className }: { who: CharacterView; className?: string }): ReactNode {
  return (
    <div data-band={who.band} className={className}>
      <Portrait character={who} lamp className="w-[11.5em]" />
      <p className="numeral mt-[0.18em] text-[4.6em] text-(--flame)">
        {who.incarnum}
        <span className="text-[0.4em] font-normal text-mist"> left</span>
      </p>
    </div>
  );
}

/** The wait, while a player decides. */
export function GambleMoment({ gamble }: { gamble: Weighing }): ReactNode {
  const { who, needs, chance } = gamble;
  return (
    <Altar
      who={who}
      spell={spellTitle(gamble)}
      soul={<Soul who={who} />}
      die={<Dice dice={[{ sides: 20, face: null }]} className="altar-d20" />}
      underDie={<b className="numeral text-[3em]">{needsText(needs)}</b>}
      stakes={
        <>
          <b className="altar-odds numeral text-[6em] text-blood">{percent(chance)}</b>
          <i className="font-serif text-[1.6em] leading-tight text-mist">chance of Possession</i>
        </>
      }
    />
  );
}

/** The d20 lands, then each loss die, and then the flame answers. */
export function OrdealMoment({ moment }: { moment: Ordeal }): ReactNode {
  const { who, title, save, d20s, dice, incarnum } = moment.result;
  const steps = stepsOf(moment);
  const from = incarnum?.from ?? who.incarnum ?? 0;
  const lost = from - (incarnum?.to ?? from);
  const before = { ...who, status: "active", incarnum: from, band: bandOf(from, who.maxIncarnum) } as const;
  return (
    <Altar
      who={who}
      spell={title}
      soul={
        <>
          <div className="cue-out" style={at(steps.answer)}>
            <Soul who={before} />
          </div>
          <div className="cue-answer" style={at(steps.answer)}>
            <Soul who={who} />
          </div>
        </>
      }
      die={
        <>
          <i className="altar-flash" data-saved={save?.succeeded} style={at(steps.verdict)} />
          <Dice dice={d20s} className="altar-d20" />
        </>
      }
      underDie={
        save && (
          <>
            <span className="cue-strike text-[2.8em]" style={at(steps.verdict)}>
              <Verdict saved={save.succeeded} />
            </span>
            <span className="cue-rise text-[1.4em] text-mist" style={at(steps.verdict + 150)}>
              {save.total}
              {save.dc !== null && ` against ${save.dc}`}
            </span>
          </>
        )
      }
      stakes={
        <>
          <Dice
            dice={dice}
            after={steps.dice}
            apart={steps.apart}
            className={dice.length > 3 ? "text-[3.6em]" : "text-[5.2em]"}
          />
          <b className="cue-strike numeral text-[5em] text-blood" style={at(steps.answer - 150)}>
            {lost === 0 ? <span className="text-[0.5em] text-soul">No loss</span> : signed(-lost)}
          </b>
          <i className="cue-rise min-h-[1.3em] font-serif text-[1.6em] text-mist" style={at(steps.answer)}>
            {incarnum?.to === 0 ? "all that was left" : incarnum?.halved && "halved by the save"}
          </i>
        </>
      }
    />
  );
}
