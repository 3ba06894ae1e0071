import type { CSSProperties, ReactNode } from "react";
import { Cracks } from "@/components/art/fracture";
import { Portrait } from "@/components/art/portrait";
import { marksWalked, Noticed, Road, WATCHERS } from "@/components/art/road";
import type { CharacterView } from "@/lib/campaign/schema/view";
import type { Fate } from "@/lib/show/moment";
import { namesOf } from "@/lib/words/lists";
import { counted, FATES } from "@/lib/words/terms";
import { Burst, scattered } from "./burst";
import { at } from "./cue";
import { Eyes } from "./eyes";

const TITLES: Record<Fate["kind"], string> = {
  possessed: "Possessed",
  released: "Released",
  mutation: "Mutation",
  joinedTheVoid: "Lost to the Void",
  died: "The flame is out",
};

/** More would not fit side by side. The rest are still named. */
const MOST_PORTRAITS = 4;
const SHARDS = 9;

/** The character as they looked just before: the portrait that the moment starts from. */
function before(who: CharacterView, kind: Fate["kind"]): CharacterView {
  if (kind === "released") return { ...who, status: "possessed", band: "extinguished", incarnum: 0 };
  return { ...who, status: "active" };
}

/** The portrait cut into wedges, each of which flies off its own way. */
function Shards({ who }: { who: CharacterView }): ReactNode {
  const angle = (cut: number): number => (2 * Math.PI * (cut + 0.3 * Math.sin(5 * (cut % SHARDS)))) / SHARDS;
  const rim = (cut: number): string => `${50 + 150 * Math.cos(angle(cut))}% ${45 + 150 * Math.sin(angle(cut))}%`;
  return Array.from({ length: SHARDS }, (_, index) => {
    const cut = {
      "--way": `${(angle(index) + angle(index + 1)) / 2}rad`,
      clipPath: `polygon(50% 45%, ${rim(index)}, ${rim(index + 1)})`,
    };
    return (
      <div key={index} className="fate-shard" style={{ ...scattered(index), ...cut }}>
        <Portrait character={who} />
      </div>
    );
  });
}

function Figure({ kind, who }: { kind: Fate["kind"]; who: CharacterView }): ReactNode {
  const lamp = kind === "released" || kind === "died";
  return (
    <div className="fate-portrait">
      <Portrait character={who} lamp={lamp} />
      {kind === "possessed" ? (
        <>
          <div className="fate-shadow arch">
            <Eyes />
          </div>
          <Shards who={before(who, kind)} />
        </>
      ) : (
        <Portrait character={before(who, kind)} lamp={lamp} className="cue-out" />
      )}
    </div>
  );
}

function Backdrop({ kind, who }: { kind: Fate["kind"]; who: CharacterView }): ReactNode {
  const { Icon } = WATCHERS[who.magic];
  if (kind === "released") return <i className="halo rays fate-rays" />;
  return (
    <>
      <i className="halo fate-aura" />
      {kind === "possessed" && <Cracks className="halo fate-cracks" />}
      {kind === "mutation" && <Icon className="halo fate-watcher" strokeWidth={0.25} />}
    </>
  );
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
      <span>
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
        {first && <Backdrop kind={kind} who={first} />}
        {kind !== "died" && <Burst />}
        {who.slice(0, MOST_PORTRAITS).map((each) => (
          <Figure key={each.id} kind={kind} who={each} />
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
