import { dequal } from "dequal";
import { Refusal, refuseIf } from "@/lib/refusal";
import { checkPackInSlices } from "@/lib/rules/house/check-pack";
import type { Pack } from "@/lib/rules/pack/pack";
import { sameName } from "@/lib/rules/pack/same-name";
import { withoutSecrets } from "@/lib/rules/pack/secrets";
import { changesBetween } from "../characters/changes";
import { conformAll } from "../characters/conform";
import { packChanges } from "../house/pack-changes";
import { packIn } from "../house/pack-file";
import type { CommandOf } from "../schema/commands";
import { lapsePrompts } from "../settle";
import { adoptLibrary } from "../shelving";
import { ordered } from "../state";
import type { Handlers, Turn } from "../turn";
import { triggerNamed } from "./buttons";

/** The table hears what changed in the pack that it may read, and the DM the rest. */
function tellChanges(turn: Turn, before: Pack, after: Pack): void {
  const open = packChanges(withoutSecrets(before), withoutSecrets(after));
  const isNews =
    open.numbers.length + open.others.length > 0 ||
    (["name", "by", "about", "clauses"] as const).some((key) => !dequal(before[key], after[key]));
  const others = packChanges(before, after).others.filter(
    (change) => !open.others.some((told) => dequal(told, change)),
  );
  if (isNews) turn.tell({ type: "rules", name: after.name, ...open });
  if (others.length > 0 || !isNews)
    turn.tell({ type: "rules", name: after.name, numbers: [], others }, undefined, { sight: "dm" });
}

/** Bearers and spent uses follow a trigger's name, and go when it does. */
function followNames(turn: Turn, renamed: NonNullable<CommandOf<"setRules">["renamed"]>): void {
  const { triggers } = turn.state.rules;
  const oldName = (name: string): string | null =>
    renamed.find(({ to }) => sameName(to, name))?.from ??
    (renamed.some(({ from }) => sameName(from, name)) ? null : name);
  const kept = triggers.flatMap(({ name }) => {
    const was = oldName(name);
    return was === null ? [] : [{ name, was }];
  });
  for (const character of turn.state.characters.values()) {
    const bears = character.bears.flatMap((old) => kept.find(({ was }) => sameName(was, old))?.name ?? []);
    const triggerUses = character.triggerUses.flatMap(({ name: old, used }) => {
      const name = kept.find(({ was }) => sameName(was, old))?.name;
      return name ? [{ name, used }] : [];
    });
    if (!dequal([bears, triggerUses], [character.bears, character.triggerUses]))
      turn.put("characters", { ...character, bears, triggerUses });
  }
}

function setBearers(turn: Turn, { trigger, characterIds }: { trigger: string; characterIds: string[] }): void {
  const { name, secret, for: reach } = triggerNamed(turn, trigger);
  if (reach !== "bearers" && characterIds.length > 0) {
    throw new Refusal("for_everyone", `"${name}" is for everyone, so it has no bearers.`);
  }
  for (const id of characterIds) turn.character(id);
  for (const character of ordered(turn.state.characters)) {
    const on = characterIds.includes(character.id);
    if (on === character.bears.includes(name)) continue;
    turn.put("characters", {
      ...character,
      bears: on ? [...character.bears, name] : character.bears.filter((other) => other !== name),
    });
    turn.tell({ type: "bears", name, on }, character, secret ? { sight: "dm" } : {});
  }
}

export const houseRuleHandlers: Handlers<"setRules" | "setBearers"> = {
  /** Applies from now on: history is never worked out again. */
  *setRules(turn, { rules: file, renamed = [], bearers = [], topUp }) {
    const { rules: before, settings } = turn.state;
    const pack = packIn(file, before);
    if (file.settings) turn.set("settings", file.settings);
    const toCut = yield* checkPackInSlices(pack, turn.state.settings);
    // A replay skips the budget check, or it would drop a pack that was accepted before there was one.
    if (!turn.isReplay) refuseIf(toCut);
    turn.set("rules", pack);
    // Where the file leaves `secret` out, it is inherited from the previous pack. The result is stored with the
    // command, since a replay may start from a different pack.
    turn.resolved.rules = {
      ...file,
      ...(file.tables && { tables: pack.tables }),
      ...(file.tags && { tags: pack.tags }),
    };

    tellChanges(turn, before, pack);
    const changes = changesBetween(settings, turn.state.settings);
    if (changes.length > 0) turn.tell({ type: "settings", changes });
    if (file.library) adoptLibrary(turn, file.library);
    followNames(turn, renamed);
    for (const each of bearers) setBearers(turn, each);
    conformAll(turn, topUp);
    lapsePrompts(turn);
  },

  setBearers,
};
