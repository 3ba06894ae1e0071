import type { Settings } from "@/lib/campaign/schema/settings";
import { NO_PACK, type Pack } from "@/lib/rules/pack/pack";
import type { Work } from "@/lib/slices";
import { departsFromAuthor } from "./dials";
import { Forecaster } from "./forecaster";
import type { Companion, Outlook, Subject } from "./outlook";
import { subjectUnder } from "./subject";
import { sustainedSpells } from "./sustain";

/** `others` are the rest of the party, where the rules let their days bear on this one. */
export type Member = Companion & { others?: Companion[] };

/** What is the same for the whole party. */
export interface Terms {
  settings: Settings;
  rules: Pack;
  /** Those on the table. */
  tags?: Subject["tags"];
  days: number;
  /** Whether everyone starts full and rested, or as they are. */
  rested: boolean;
  /** Whether those whose maximum these rules raise are given the difference. */
  topUp?: boolean;
}

export interface Prospect extends Outlook {
  start: number;
  max: number;
  /** See `sustainedSpells`. */
  sustains: number | null;
}

export interface MemberForecast {
  ours: Prospect;
  /** The same days under the author's rules. Null where those are the rules asked about. */
  authors: Prospect | null;
}

function* prospectOf({ character, day, others }: Member, terms: Terms): Work<Prospect> {
  const forecaster = new Forecaster(subjectUnder(character, terms, others));
  const outlook = yield* forecaster.outlook(day, terms.days);
  const rested = terms.rested ? forecaster : new Forecaster(subjectUnder(character, { ...terms, rested: true }));
  const sustains = outlook.runs === null ? yield* sustainedSpells(rested, day) : null;
  const { incarnum, maxIncarnum } = forecaster.subject.character;
  return { ...outlook, start: incarnum, max: maxIncarnum, sustains };
}

export function* forecastMember(member: Member, terms: Terms): Work<MemberForecast> {
  return {
    ours: yield* prospectOf(member, terms),
    authors: departsFromAuthor(terms.rules) ? yield* prospectOf(member, { ...terms, rules: NO_PACK }) : null,
  };
}
