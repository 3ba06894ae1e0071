import { type CSSProperties, memo, type ReactNode } from "react";
import { Announcements } from "@/components/ui/announcements";
import { usePainted } from "@/components/ui/use-painted";
import { briefly, type Moment } from "@/lib/show/moment";
import { gambleSentence, sentenceOf } from "@/lib/show/sentence";
import { BannerMoment } from "./moments/banner";
import { Embers } from "./moments/burst";
import { DawnMoment } from "./moments/dawn";
import { FateMoment } from "./moments/fate";
import { FoesMoment } from "./moments/foes";
import { GambleMoment, OrdealMoment } from "./moments/ordeal";
import { WordsMoment } from "./moments/words";
import type { Stage } from "./use-stage";

const Picture = memo(function Picture({ moment, still }: { moment: Moment; still: boolean }): ReactNode {
  switch (moment.kind) {
    case "banner":
      return <BannerMoment results={moment.results} still={still} />;
    case "ordeal":
      return <OrdealMoment moment={moment} />;
    case "foes":
      return <FoesMoment foes={moment.foes} />;
    case "words":
      return <WordsMoment moment={moment} />;
    case "dawn":
      return <DawnMoment day={moment.day} />;
    default:
      return <FateMoment moment={moment} />;
  }
});

/** What takes the whole screen just now, if anything does. */
export function curtainOf({ playing, gamble, brief }: Stage): Moment["kind"] | "gamble" | undefined {
  if (brief) return undefined;
  if (playing && playing.moment.kind !== "banner") return playing.moment.kind;
  return gamble ? "gamble" : undefined;
}

function attributesOf({ moment, still, lasts }: NonNullable<Stage["playing"]>): object {
  return { "data-moment": moment.kind, "data-still": still, style: { "--lasts": `${lasts}ms` } as CSSProperties };
}

/** The moments that take the whole screen. Its curtain stays down from one to the next. */
export function FullScreen({ stage }: { stage: Stage }): ReactNode {
  const { playing, gamble } = stage;
  const curtain = curtainOf(stage);
  return (
    <div aria-hidden className="stage">
      {curtain && <Embers />}
      {curtain === "gamble" && gamble && (
        <div key={gamble.who.id} className="moment" data-moment="gamble">
          <GambleMoment gamble={gamble} />
        </div>
      )}
      {playing && curtain === playing.moment.kind && (
        <div key={playing.key} className="moment" {...attributesOf(playing)}>
          <Picture moment={playing.moment} still={playing.still} />
        </div>
      )}
    </div>
  );
}

/** The strip for ordinary rolls, and under brief staging for everything. */
export function LowerThird({ stage: { playing, gamble, brief } }: { stage: Stage }): ReactNode {
  const line = (text: string): ReactNode => (
    <p className="line-clamp-4 text-center font-serif text-[1.5em] leading-tight italic">{text}</p>
  );
  const moment = playing?.moment;
  const strip = moment && briefly(moment);
  return (
    <div aria-hidden className="lower-third">
      {playing && strip && (brief || moment?.kind === "banner") && (
        <div key={playing.key} className="banner" {...attributesOf(playing)}>
          {strip.kind === "banner" ? <Picture moment={strip} still={playing.still} /> : line(sentenceOf(strip))}
        </div>
      )}
      {!playing && brief && gamble && (
        <div className="banner" data-moment="gamble">
          {line(gambleSentence(gamble.who, gamble))}
        </div>
      )}
    </div>
  );
}

/** Each moment as one sentence. */
export function Commentary({ stage: { said, gamble } }: { stage: Stage }): ReactNode {
  const waiting = gamble ? [{ key: gamble.who.id, text: gambleSentence(gamble.who, gamble) }] : [];
  return <Announcements lines={[...usePainted(said), ...waiting]} />;
}
