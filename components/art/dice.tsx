import { type CSSProperties, memo, type ReactNode } from "react";
import { cn } from "@/lib/cn";
import type { Thrown } from "@/lib/show/thrown";
import { Pips } from "./pips";
import { facetsOf, numbersOn, onFlat, onSolid, type Tilt } from "./solids";

/** More would not fit a phone, and nobody reads them one by one. */
const MOST_DICE = 10;

interface Manner {
  /** Milliseconds before it is thrown. Until then it is unseen. */
  after?: number;
  /** Already at rest, as after a reload. It then needs no layer for each face, and is drawn in a fraction of the time. */
  still?: boolean;
  /** Drawn flat and blank, which is far quicker. For dice that are in the air. */
  sketched?: boolean;
}

/** A d20 is read straight on. The others lean this way and that, to show that they have sides. */
function tiltOf(sides: number, place: number): Tilt {
  if (sides === 20) return [0, 0, 0];
  return place % 2 ? [-13, 15, 0] : [-11, -14, 5];
}

function Solid({ sides, face, tilt, flat }: { sides: number; face: number; tilt: Tilt; flat?: boolean }): ReactNode {
  const numbers = numbersOn(sides, face);
  const [x, y, z] = tilt;
  return (
    <span
      className="thrown-solid"
      style={
        flat ? {} : { transform: `rotateX(${x}deg) rotateY(${y}deg) rotateZ(${z}deg)`, transformStyle: "preserve-3d" }
      }
    >
      {facetsOf(sides).map((facet, index) => {
        const { corners, reach, light } = facet;
        const number = numbers[index] as number;
        const transform = flat ? onFlat(facet, tilt) : onSolid(facet);
        if (!transform) return null;
        return (
          <i
            key={index}
            className={cn("facet", index === 0 && "facet-front")}
            data-number={sides === 6 ? undefined : number}
            style={
              {
                inset: `${(1 - reach) / 2}em`,
                transform,
                "--light": light,
              } as CSSProperties
            }
          >
            <svg aria-hidden viewBox={`${-reach} ${-reach} ${2 * reach} ${2 * reach}`}>
              <polygon points={corners} />
              <polygon points={corners} />
              {sides === 6 && <Pips face={number} apart={0.26} />}
            </svg>
          </i>
        );
      })}
    </span>
  );
}

/** The die as one flat drawing. A solid has a layer for each face, and building those would make a tap's frame late. */
function Sketch({ sides }: { sides: number }): ReactNode {
  return (
    <svg aria-hidden className="thrown-sketch" viewBox="-1 -1 2 2">
      {facetsOf(sides).map(
        ({ sketch, light }) =>
          sketch && <polygon key={sketch} points={sketch} style={{ "--light": light } as CSSProperties} />,
      )}
    </svg>
  );
}

/** A die, one em across. It tumbles for as long as its face is null, and then settles on that face. */
const Die = memo(function Die(props: Thrown & Manner & { place: number }): ReactNode {
  const { sides, face, dropped, gain, after = 0, still, sketched, place } = props;
  const state = face === null ? "rolling" : still ? "still" : "landing";
  return (
    <span
      aria-hidden
      className="thrown"
      data-sides={facetsOf(sides).length}
      data-face={face ?? undefined}
      data-state={state}
      data-dropped={dropped}
      data-look={gain ? "gain" : sides === 20 ? "save" : "loss"}
      style={{ "--after": `${after}ms` } as CSSProperties}
    >
      {sketched ? (
        <Sketch sides={sides} />
      ) : (
        <Solid sides={sides} face={face ?? sides} tilt={tiltOf(sides, place)} flat={state === "still"} />
      )}
    </span>
  );
});

interface Props extends Manner {
  dice: Thrown[];
  /** Milliseconds from one die to the next. */
  apart?: number;
  className?: string;
}

/** A row of dice, sized by the font. Keep it mounted from the tap to the answer, and the same dice come to rest. */
export function Dice({ dice, after = 0, apart = 0, className, ...manner }: Props): ReactNode {
  const faces = dice.map(({ sides, face }) => `d${sides}: ${face}`).join(", ");
  if (dice.length === 0) return null;
  return (
    <span
      role="img"
      aria-label={dice.some(({ face }) => face === null) ? "Dice rolling" : faces}
      className={cn("dice", className)}
    >
      {dice.slice(0, MOST_DICE).map((die, index) => (
        <Die key={index} {...die} {...manner} place={index} after={after + index * apart} />
      ))}
      {dice.length > MOST_DICE && <span className="text-[0.3em] text-mist">and {dice.length - MOST_DICE} more</span>}
    </span>
  );
}
