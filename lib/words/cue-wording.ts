import { vileAmong } from "@/lib/campaign/foes";
import type { Creature, Cue, FoeInput, Preset } from "@/lib/campaign/schema/library";
import { FOE_TYPES } from "@/lib/rules/fifth-edition";
import { foeLabel, isolated, quoted } from "./terms";

function describeFoes(foes: FoeInput[]): string {
  return vileAmong(foes, FOE_TYPES).map(foeLabel).join(", ");
}

function describeAssault({ amount, damage, save }: Preset): string {
  const saving = save && `DC ${save.dc} ${save.ability.toUpperCase()} for ${save.onSuccess}`;
  return [`${amount} Incarnum`, damage && `${damage} HP`, saving && `${saving}${save.againstDamage ? " of both" : ""}`]
    .filter(Boolean)
    .join(", ");
}

export function describeCue(cue: Cue): string {
  if (cue.kind === "foes") return describeFoes(cue.foes);
  if (cue.kind === "assault") return describeAssault(cue);
  if (cue.kind === "tag") {
    const tag = `${cue.secret ? "the secret tag " : ""}${quoted(cue.text)}${cue.count === undefined ? "" : ` × ${cue.count}`}`;
    return `${cue.on === false ? `Takes ${tag} off` : `Puts ${tag} on`}${cue.table ? " the table" : ""}`;
  }
  if (cue.kind === "whisper") return cue.text ? quoted(cue.text) : "A wordless offer";
  return [`${cue.amount} Incarnum`, cue.reason && quoted(cue.reason), cue.private && "private"]
    .filter(Boolean)
    .join(", ");
}

export function describeCreature({ name, type, cr, drains }: Creature): string {
  const drained = drains.map(
    (drain) => (drain.name === name ? "" : `${isolated(drain.name)}: `) + describeAssault(drain),
  );
  return [describeFoes([{ type, cr }]) || `${isolated(type)}, CR ${cr}`, ...drained].join(" · ");
}
