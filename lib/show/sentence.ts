import type { Gamble } from "@/lib/protocol/gamble";
import { allOf, namesOf } from "@/lib/words/lists";
import { BAND_NAMES, FATES, foeLabel, isolated, spellName } from "@/lib/words/terms";
import type { Fate, Moment, RollResult } from "./moment";

function resultSentence({ who, title, save, incarnum, band, notes }: RollResult): string {
  const change = incarnum && incarnum.to - incarnum.from;
  const parts = [
    isolated(title),
    save && (save.succeeded ? "saved" : "failed"),
    change && `${change < 0 ? "loses" : "regains"} ${Math.abs(change)} and has ${incarnum.to}`,
    band && BAND_NAMES[band],
    ...notes,
  ];
  return `${isolated(who.name)}: ${parts.filter(Boolean).join(", ")}`;
}

function fateSentence({ kind, who }: Fate): string {
  const [only, another] = who;
  const [is, s] = another ? ["are", ""] : ["is", "s"];
  const fate = {
    possessed: `${is} Possessed`,
    released: `${is} released`,
    mutation: `suffer${s} a Mutation`,
    joinedTheVoid: `join${s} the Void${only && !another ? `, ${FATES[only.magic]}` : ""}`,
    died: `die${s}`,
  }[kind];
  return `${namesOf(who)} ${fate}.`;
}

/** A moment in one sentence, for a screen reader and for brief staging. */
export function sentenceOf(moment: Moment): string {
  switch (moment.kind) {
    case "banner":
      return `${moment.results.map(resultSentence).join("; ")}.`;
    case "ordeal":
      return `${resultSentence(moment.result)}.`;
    case "foes":
      return `Something vile is here: ${allOf(moment.foes.map(foeLabel))}.`;
    case "words":
      return `${moment.heading ? `${isolated(moment.heading)}: ` : ""}“${isolated(moment.lines.join(" "))}”`;
    case "dawn":
      return `The moon rises on day ${moment.day}.`;
    default:
      return fateSentence(moment);
  }
}

export function needsText(needs: number): string {
  return needs > 20 ? "Needs more than 20" : `Needs ${Math.max(1, needs)}`;
}

export function gambleSentence(who: { name: string; incarnum: number | null }, gamble: Gamble): string {
  const reach = `${isolated(who.name)} reaches for ${isolated(spellName(gamble))}`;
  return `${reach}. ${who.incarnum} left. ${needsText(gamble.needs)}.`;
}
