import { Focus } from "lucide-react";
import type { ReactNode } from "react";
import { useSettings } from "@/components/live/campaign";
import { Badge } from "@/components/ui/badge";
import { plays } from "@/lib/campaign/characters/status";
import type { CharacterView } from "@/lib/campaign/schema/view";
import { HIT_DICE } from "@/lib/rules/fifth-edition";
import { counted, STATUS_NAMES, tagLabel } from "@/lib/words/terms";

export function describeClasses({ classes }: Pick<CharacterView, "classes">): string {
  return classes.map(({ name, level }) => `${name} ${level}`).join(" / ");
}

/** "2/2 d10, 3/4 d8" */
export function describeHitDice({ hitDice }: Pick<CharacterView, "hitDice">): string {
  return HIT_DICE.flatMap((die) => (hitDice[die] ? `${hitDice[die].left}/${hitDice[die].max} ${die}` : [])).join(", ");
}

export function ConcentrationLabel({ spell }: { spell: string }): ReactNode {
  return (
    <>
      <Focus aria-hidden className="size-[1em] shrink-0" />
      <span className="sr-only">Concentrating on </span>
      <span className="truncate">{spell}</span>
    </>
  );
}

interface Props {
  character: CharacterView;
  /** Controls to show in place of these badges. */
  instead?: Partial<Record<"hp" | "concentration" | "tags", ReactNode>>;
}

/** Whatever is out of the ordinary about a character, as badges. */
export function Statuses({ character, instead }: Props): ReactNode {
  const settings = useSettings();
  const { status, exhaustion, hp, maxHp, tempHp, mutations, concentration, tags } = character;
  const playsIncarnum = plays(character, "incarnum", settings);
  return (
    <>
      {status !== "active" && (
        <Badge data-stays tone={status === "void" ? "void" : "blood"} className="bg-night tracking-wider uppercase">
          {STATUS_NAMES[status]}
        </Badge>
      )}
      {character.away && <Badge>Away</Badge>}
      {character.retired && <Badge>Retired</Badge>}
      {character.npc && <Badge>NPC</Badge>}
      {character.mine && character.hidden && <Badge tone="holy">Hidden</Badge>}
      {playsIncarnum && exhaustion > 0 && <Badge tone="holy">Exhaustion {exhaustion}</Badge>}
      {instead?.hp ||
        (playsIncarnum && hp !== null && (
          <Badge tone={hp === 0 ? "blood" : "plain"}>
            HP {hp}/{maxHp}
          </Badge>
        ))}
      {playsIncarnum && !!tempHp && <Badge tone="soul">{tempHp} temp HP</Badge>}
      {instead?.concentration ||
        (concentration && (
          <Badge tone="soul" className="max-w-full">
            <ConcentrationLabel spell={concentration} />
          </Badge>
        ))}
      {plays(character, "corruption", settings) && mutations.length > 0 && (
        <Badge tone="void">{counted(mutations.length, "Mutation")}</Badge>
      )}
      {instead?.tags ??
        tags.map(({ text, secret, count }) => (
          <Badge key={`${secret} ${text}`} tone="void" className="max-w-full rounded-[0.8em] whitespace-normal">
            <bdi className="min-w-0 wrap-anywhere">{tagLabel({ text, count })}</bdi>
          </Badge>
        ))}
    </>
  );
}
