import { whyCannotAct } from "@/lib/campaign/characters/status";
import { planCastIn } from "@/lib/campaign/handlers/casting";
import type { Character } from "@/lib/campaign/schema/character";
import type { CommandOf } from "@/lib/campaign/schema/commands";
import { SPECTATOR, type State } from "@/lib/campaign/state";
import { packFor } from "@/lib/campaign/views/view";
import { sum } from "@/lib/dice/dice";
import type { Gamble } from "@/lib/protocol/gamble";
import { castRisk } from "@/lib/risk/odds";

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
  const known = { ...state, rules: packFor(state, SPECTATOR) };
  const plan = planCastIn(known, caster, cast);
  const chance = castRisk(known, caster, plan).possession.valueOf();
  if (!plan.strain || chance === 0) return null;
  const { dc, save } = plan.strain;
  const needs = dc - save.bonus - sum(save.flats.map(({ value }) => value));
  return { spell: plan.spell?.name ?? null, level: plan.level, needs, chance };
}
