import type { Character } from "@/lib/campaign/schema/character";
import type { Command } from "@/lib/campaign/schema/commands";
import type { CampaignSpell } from "@/lib/campaign/schema/library";
import { scratchState } from "@/lib/campaign/scratch";
import type { State } from "@/lib/campaign/state";
import { castsWithoutMeasure } from "@/lib/rules/corruption/track";
import { HIT_DICE } from "@/lib/rules/fifth-edition";
import type { Beat } from "./day";
import type { Subject } from "./outlook";

/** A day names no spells. These stand for the ones that are Holy, tagged to mark Corruption, or both. */
const STAND_INS: CampaignSpell[] = [
  { name: "Holy", level: 1, holy: true, marksCorruption: false },
  { name: "Tagged", level: 1, holy: false, marksCorruption: true },
  { name: "Holy and tagged", level: 1, holy: true, marksCorruption: true },
];

/** A campaign of this character, and of any others that the subject has. */
export function campaignOf({ character, settings, rules, tags = [], others = [] }: Subject): State {
  const empty = scratchState(settings);
  const characters = new Map([character, ...others.map((other) => other.character)].map((who) => [who.id, who]));
  return {
    ...empty,
    table: { ...empty.table, tags },
    rules,
    characters,
    library: { ...empty.library, spells: STAND_INS },
  };
}

/** The commands that a DM would send, each chosen from the campaign as the last one left it. Null sends nothing. */
export type Script = (Command | ((state: State) => Command | null))[];

const START_RESTING: Script[number] = ({ table }) => (table.shortRest ? null : { type: "startShortRest" });

/** How a beat is played. It has several scripts where the table's own dice have a say, each with its chance. */
export function scriptsOf(beat: Beat, who: Character): [script: Script, chance: number][] {
  const { chance = 1 } = beat.kind === "cast" || beat.kind === "foe" ? beat : {};
  const scripts = scriptsIfItComes(beat, who);
  if (chance === 1) return scripts;
  return [...scripts.map(([script, odds]): [Script, number] => [script, odds * chance]), [[], 1 - chance]];
}

function scriptsIfItComes(beat: Beat, who: Character): [script: Script, chance: number][] {
  const [characterId, characterIds] = [who.id, [who.id]];
  const surely = (...script: Script): [Script, number][] => [[script, 1]];
  const oneOf = (...ways: [Command, number][]): [Script, number][] =>
    ways.filter(([, chance]) => chance > 0).map(([command, chance]) => [[command], chance]);
  switch (beat.kind) {
    case "cast": {
      const { level, holy, tagged } = beat;
      const spell = STAND_INS.find((each) => each.holy === holy && each.marksCorruption === tagged)?.name;
      const fumble = castsWithoutMeasure(who, level) ? 0 : beat.fumble;
      const cast: Command = { type: "cast", characterId, level, spell, tags: beat.chosen };
      return oneOf([cast, 1 - fumble], [{ ...cast, fumbled: true }, fumble]);
    }
    case "foe":
      return surely({ type: "vileFoe", characterIds, foes: [beat.foe] }, { type: "answerAllSaves" });
    case "assault": {
      const assault: Command = { type: "assault", characterIds, amount: beat.amount, save: beat.save };
      return beat.save ? surely(assault, { type: "answerAllSaves" }) : surely(assault);
    }
    case "loss":
      return surely({ type: "narrativeLoss", characterIds, amount: beat.amount });
    case "push":
      return surely({ type: "pushPast", characterId, toLevel: who.exhaustion + 1 });
    case "hitDie": {
      const die = HIT_DICE.find((size) => who.hitDice[size]?.left) ?? "d4";
      return surely(START_RESTING, { type: "rollHitDie", characterId, die }, ({ prompts }) => {
        const rolled = [...prompts.values()].find((prompt) => prompt.kind === "split");
        return { type: "splitHitDie", characterId, hp: 0, incarnum: rolled?.total ?? 0 };
      });
    }
    case "shortRestEnds":
      return surely(START_RESTING, { type: "endShortRest" });
    case "night":
      return surely({ type: "longRest" });
    case "anchor": {
      const anchor = { type: "anchor", characterId } as const;
      return oneOf(
        [{ ...anchor, outcome: "ruleOf7" }, beat.ruleOf7],
        [{ ...anchor, outcome: "hit" }, beat.hit],
        [{ ...anchor, outcome: "miss" }, 1 - beat.hit - beat.ruleOf7],
      );
    }
  }
}

export function follow(script: Script, table: { readonly state: State }, send: (command: Command) => void): void {
  for (const line of script) {
    const command = typeof line === "function" ? line(table.state) : line;
    if (command) send(command);
  }
}
