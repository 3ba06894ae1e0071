import type { ReactNode } from "react";
import { Dice } from "@/components/art/dice";
import { Portrait } from "@/components/art/portrait";
import type { Weighing } from "@/components/screens/board/use-gamble";
import type { CharacterView } from "@/lib/campaign/schema/view";
import { sum } from "@/lib/dice/dice";
import { bandOf } from "@/lib/rules/incarnum/bands";
import type { SaveEvent } from "@/lib/rules/incarnum/events";
import type { Ordeal } from "@/lib/show/moment";
import { needsText } from "@/lib/show/sentence";
import { stepsOf } from "@/lib/show/timing";
import { percent } from "@/lib/words/percent";
import { signed, spellName } from "@/lib/words/terms";
import { Verdict } from "./banner";
import { Burst } from "./burst";
import { at } from "./cue";
import { Title } from "./title";

/** A loss die can be read this long after it is thrown. */
const READABLE_MS = 380;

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
        <Title text={spell} />
      </header>
      <div className="altar-soul stack">{soul}</div>
      <div className="altar-die">
        <div className="altar-circle">
          <svg aria-hidden viewBox="-50 -50 100 100" fill="none" stroke="currentColor">
            <circle r="49.5" strokeWidth="0.5" />
            <circle r="46.5" strokeWidth="2" pathLength="120" strokeDasharray="0.25 1.75 0.25 1.75 1.2 0.8" />
            <circle r="43.5" strokeWidth="0.25" />
          </svg>
          <svg aria-hidden viewBox="-50 -50 100 100" fill="none" stroke="currentColor" strokeWidth="0.25">
            {[0, 30, 60].map((turn) => (
              <rect key={turn} x="-30.7" y="-30.7" width="61.4" height="61.4" transform={`rotate(${turn})`} />
            ))}
          </svg>
          {die}
        </div>
        <div className="altar-verdict stack">{underDie}</div>
      </div>
      <div className="altar-stakes">{stakes}</div>
    </div>
  );
}

function Soul({ who }: { who: CharacterView }): ReactNode {
  return (
    <div data-band={who.band}>
      <Portrait character={who} lamp className="w-[12.5em]" />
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
      spell={spellName(gamble)}
      soul={<Soul who={who} />}
      die={
        <>
          <i className="halo altar-pulse" />
          <Dice dice={[{ sides: 20, face: null }]} className="altar-d20" />
        </>
      }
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

/** What the d20 needs while it is in the air, and then how it did. */
function Save({ save, lands }: { save: SaveEvent; lands: number }): ReactNode {
  const { kept, total, dc, succeeded } = save;
  const added = total - kept;
  return (
    <>
      {dc !== null && (
        <b className="cue-out numeral text-[3em]" style={at(lands - 300)}>
          {needsText(dc - added)}
        </b>
      )}
      <div className="grid justify-items-center">
        <span className="cue-strike text-[3.2em]" style={at(lands)}>
          <Verdict saved={succeeded} />
        </span>
        <span className="cue-rise font-serif text-[1.6em] leading-tight text-mist" style={at(lands + 150)}>
          {added === 0 ? kept : `${kept} ${added < 0 ? "−" : "+"} ${Math.abs(added)}`}
          {dc !== null && ` against ${dc}`}
        </span>
      </div>
    </>
  );
}

/** The dice are counted up as they land, and the count then gives way to what is really lost. */
function Loss({ moment, lost }: { moment: Ordeal; lost: number }): ReactNode {
  const { dice, incarnum } = moment.result;
  const steps = stepsOf(moment);
  const landed = (index: number): number =>
    index < dice.length ? steps.dice + index * steps.apart + READABLE_MS : steps.loss;
  const faces = dice.map(({ face, gain }) => (gain ? 0 : (face ?? 0)));
  return (
    <>
      <Dice
        dice={dice}
        after={steps.dice}
        apart={steps.apart}
        className={dice.length > 3 ? "text-[4em]" : "altar-few"}
      />
      <div className="stack text-[6em] *:numeral">
        {faces.map((_, index) => (
          <b key={index} className="cue-during" style={at(landed(index), landed(index + 1))}>
            {sum(faces.slice(0, index + 1))}
          </b>
        ))}
        <b className="cue-strike text-blood" style={at(steps.loss)}>
          {lost === 0 ? <span className="text-[0.5em] text-soul">No loss</span> : signed(-lost)}
        </b>
      </div>
      <i className="cue-rise min-h-[1.3em] font-serif text-[1.6em] text-mist" style={at(steps.loss)}>
        {incarnum?.to === 0 ? "all that was left" : incarnum?.halved && "halved by the save"}
      </i>
    </>
  );
}

/** The d20 lands, then each loss die, and then the flame answers. */
export function OrdealMoment({ moment }: { moment: Ordeal }): ReactNode {
  const { who, title, save, d20s, incarnum } = moment.result;
  const steps = stepsOf(moment);
  const from = incarnum?.from ?? who.incarnum ?? 0;
  const to = incarnum?.to ?? from;
  // Both portraits are drawn as active, since a Possession gets its own moment next.
  const holding = (left: number): CharacterView => ({
    ...who,
    status: "active",
    incarnum: left,
    band: bandOf(left, who.maxIncarnum),
  });
  return (
    <Altar
      who={who}
      spell={title}
      soul={
        <>
          <div className="cue-out" style={at(steps.answer)}>
            <Soul who={holding(from)} />
          </div>
          <div className="cue-answer" style={at(steps.answer)}>
            <Soul who={holding(to)} />
          </div>
        </>
      }
      die={
        <>
          <div className="altar-flash" data-saved={save?.succeeded} style={at(steps.verdict)}>
            <i className="halo rays" />
            <i className="halo altar-glow" />
            <Burst />
          </div>
          <Dice dice={d20s} className="altar-d20" />
        </>
      }
      underDie={save && <Save save={save} lands={steps.verdict} />}
      stakes={<Loss moment={moment} lost={from - to} />}
    />
  );
}
