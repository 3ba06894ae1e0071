import type { CSSProperties, ReactNode } from "react";
import { Cracks } from "@/components/art/fracture";
import { Portrait } from "@/components/art/portrait";
import { marksWalked, Noticed, Road } from "@/components/art/road";
import type { CharacterView } from "@/lib/campaign/schema/view";
import { counted, FATES } from "@/lib/chronicle/terms";
import type { Fate } from "@/lib/show/moment";
import { namesOf } from "@/lib/show/sentence";
import { at } from "./cue";

const TITLES: Record<Fate["kind"], string> = {
  possessed: "Possessed",
  released: "Released",
  mutation: "Mutation",
  joinedTheVoid: "Lost to the Void",
  died: "The flame is out",
};

/** More would not fit side by side. The rest are still named. */
const MOST_PORTRAITS = 4;
const MOTES = 18;

/** As they were a breath before: the portrait that the moment starts from. */
function before(who: CharacterView, kind: Fate["kind"]): CharacterView {
  if (kind === "released") return { ...who, status: "possessed", band: "extinguished", incarnum: 0 };
  return { ...who, status: "active" };
}

/** Shards, sparks or dust, as the style of each fate has it. The golden angle spreads them without any pattern. */
function Motes(): ReactNode {
  return Array.from({ length: MOTES }, (_, index) => {
    const style = { "--turn": `${index * 137.5}deg`, "--far": 0.55 + ((index * 7) % 10) / 14 } as CSSProperties;
    return <i key={index} className="fate-mote" style={style} />;
  });
}

function Beneath({ kind, who }: { kind: Fate["kind"]; who: CharacterView }): ReactNode {
  if (kind === "possessed") return "The soul fractures. Something else looks out.";
  if (kind === "released") return "The flame catches again.";
  if (kind === "joinedTheVoid") return <span className="block first-letter:uppercase">{FATES[who.magic]}.</span>;
  if (kind === "died") return null;
  const { walked, of } = marksWalked(who);
  return (
    <span className="grid justify-items-center gap-[0.3em]">
      <bdi className="line-clamp-2 text-moon empty:hidden">{who.mutations.at(-1)?.text}</bdi>
      <Road track={who} className="w-[18em] max-w-[80vw]" />
      <span className="text-[0.8em]">
        <Noticed track={who} />. {counted(of - walked, "mark")} to the Void.
      </span>
    </span>
  );
}

export function FateMoment({ moment: { kind, who, line } }: { moment: Fate }): ReactNode {
  const [first] = who;
  return (
    <div className="fate" data-fate={kind}>
      <div className="fate-figure" style={{ "--figures": Math.min(who.length, MOST_PORTRAITS) } as CSSProperties}>
        <i className="fate-aura" />
        {kind === "possessed" && <Cracks />}
        <i className="fate-ring" />
        <Motes />
        {who.slice(0, MOST_PORTRAITS).map((each) => (
          <div key={each.id} className="fate-portrait">
            <Portrait character={each} lamp={kind !== "mutation" && kind !== "joinedTheVoid"} />
            <Portrait
              character={before(each, kind)}
              lamp={kind !== "mutation" && kind !== "joinedTheVoid"}
              className="cue-out"
            />
          </div>
        ))}
      </div>
      <p className="cue-rise line-clamp-2 font-serif text-[2.3em] leading-tight font-semibold">{namesOf(who)}</p>
      <p className="moment-title cue-strike" style={at(kind === "joinedTheVoid" ? 1500 : 750)}>
        {TITLES[kind]}
      </p>
      <div className="cue-rise font-serif text-[1.7em] leading-tight text-mist italic" style={at(1400)}>
        {line ? <span className="line-clamp-3">{line}</span> : first && <Beneath kind={kind} who={first} />}
      </div>
    </div>
  );
}
