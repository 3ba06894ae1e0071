import { planCastIn } from "@/lib/campaign/characters/cast-spell";
import { whyCannotAct } from "@/lib/campaign/characters/status";
import { withSrd } from "@/lib/campaign/handlers/casting";
import type { Character } from "@/lib/campaign/schema/character";
import type { CommandOf } from "@/lib/campaign/schema/commands";
import { SCRATCH_DM } from "@/lib/campaign/scratch";
import { SPECTATOR, type State } from "@/lib/campaign/state";
import { packFor } from "@/lib/campaign/views/view";
import { sum } from "@/lib/dice/dice";
import type { Gamble } from "@/lib/protocol/gamble";
import { playOnScreen } from "@/lib/risk/play-on-screen";
import { stakesIn } from "@/lib/risk/risk";

/**
 * Whether the board may be told that this character is weighing a cast. Not while reveals are held either: a gamble
 * that no roll answered would tell the table of the very Possession that the DM is keeping back.
 */
export function boardMayWatch({ settings, stage, veils }: State, { id, hidden }: Character): boolean {
  const withheld = settings.bandsOnly || stage.frozen || stage.holdReveals || veils.has(id) || hidden;
  return !withheld && stage.staging !== "off";
}

/** What is at stake, by the rules that the table knows of. Null for a cast that cannot Possess. */
export function gambleOf(state: State, caster: Character, cast: CommandOf<"cast">): Gamble | null {
  if (whyCannotAct(caster)) return null;
  const alone = new Map([[caster.id, { ...caster, tags: caster.tags.filter(({ secret }) => !secret) }]]);
  // The saves that the caster owes may be against a foe whom the table has not been told of.
  const table = { ...state.table, tags: state.table.tags.filter(({ secret }) => !secret) };
  const known: State = { ...state, table, rules: packFor(state, SPECTATOR), characters: alone, prompts: new Map() };
  const { targetIds: _, ...command } = withSrd(cast, state.settings);
  const plan = planCastIn(state, caster, command);
  const [risk] = stakesIn({ state: known, actor: SCRATCH_DM }, command, playOnScreen).risks;
  const chance = risk?.possession.valueOf() ?? 0;
  if (!plan.strain?.save || chance === 0) return null;
  const { dc, save } = plan.strain;
  const needs = dc.value - save.bonus - sum(save.flats.map(({ value }) => value));
  return { spell: plan.spell?.name ?? null, level: plan.level, needs, chance };
}
