import type { Moment } from "./moment";
import { GAMBLE_LASTS_MS, stepsOf } from "./timing";

export type Sound = "die" | "saved" | "failed" | "heart" | "shatter" | "chime" | "warp" | "knell" | "growl";

/** Sounds, each with its milliseconds from the start of the moment. */
export type Score = [Sound, number][];

const HEARTBEAT_MS = 1200;

export const GAMBLE_SCORE: Score = Array.from({ length: GAMBLE_LASTS_MS / HEARTBEAT_MS }, (_, beat) => [
  "heart",
  beat * HEARTBEAT_MS,
]);

const SIGNATURES = {
  possessed: ["shatter", 600],
  released: ["chime", 600],
  mutation: ["warp", 350],
  joinedTheVoid: ["knell", 400],
  died: ["knell", 600],
  foes: ["growl", 200],
  words: ["chime", 0],
  dawn: ["chime", 200],
} satisfies Record<string, Score[number]>;

/** What is heard during a moment. One that is `short` gets its first sound alone, at once. */
export function scoreOf(moment: Moment, short: boolean): Score {
  if (short)
    return scoreOf(moment, false)
      .slice(0, 1)
      .map(([sound]) => [sound, 0]);
  if (moment.kind === "banner") {
    const thrown = moment.results.some(({ d20s, dice }) => d20s.length + dice.length > 0);
    return thrown ? [150, 220, 300].map((ms) => ["die", ms]) : [["heart", 0]];
  }
  if (moment.kind !== "ordeal") return [SIGNATURES[moment.kind]];
  const { verdict, dice, apart, answer } = stepsOf(moment);
  return [
    ["die", 360],
    ["die", 700],
    [moment.result.save?.succeeded ? "saved" : "failed", verdict],
    ...moment.result.dice.map((_, index): Score[number] => ["die", dice + 170 + index * apart]),
    ["heart", answer],
  ];
}
