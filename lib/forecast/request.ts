import { isPresent, whyNotPlaying } from "@/lib/campaign/characters/status";
import type { View } from "@/lib/campaign/schema/view";
import type { ForecastReply, ForecastRequest } from "@/lib/protocol/forecast";
import { Refusal, refuseIf } from "@/lib/refusal";
import { knownState } from "@/lib/risk/known-state";
import { withoutSecrets } from "@/lib/rules/pack/secrets";
import type { Work } from "@/lib/slices";
import { QUIET_DAY } from "./day";
import { type Effort, Forecaster } from "./forecaster";
import { marginOf } from "./outlook";
import { Sandbox } from "./sandbox";
import { subjectUnder } from "./subject";

const SERVER_EFFORT: Effort = { exact: 5_000_000, sampled: 40_000 };

/** It starts from the asker's own view, so nothing that they may not see can move the answer. */
export function* answerRequest(view: View, { characterId, days, casts, rules }: ForecastRequest): Work<ForecastReply> {
  const character = view.characters.find(({ id }) => id === characterId);
  if (!character && view.role === "dm") throw new Refusal("no_such_character", "There is no such character.", 404);
  if (!character?.mine) throw new Refusal("forbidden", "A player can forecast only their own characters.", 403);
  refuseIf(whyNotPlaying(character, "incarnum", view.settings));

  const others = [...knownState(view).state.characters.values()].flatMap((who) =>
    who.id !== characterId && isPresent(who) ? { character: who, day: QUIET_DAY } : [],
  );
  const { settings, tags } = view;
  const sandbox = new Sandbox(subjectUnder(character, { settings, rules: view.rules, tags, rested: false }, others));
  if (rules) yield* sandbox.sendInSlices({ type: "setRules", rules });
  const { subject } = sandbox;
  const visible = view.role === "dm" ? subject : { ...subject, rules: withoutSecrets(subject.rules) };
  const outlook = yield* new Forecaster(visible, SERVER_EFFORT).outlook({ ...QUIET_DAY, spells: casts }, days);
  return {
    days: outlook.days.map(({ possessed, nightfall: [low, likely, high] }) => ({
      possessed,
      incarnum: { low, likely, high },
    })),
    margin: marginOf(outlook.runs),
  };
}
