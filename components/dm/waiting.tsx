"use client";

import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/live/campaign";
import { useRewind } from "@/components/log/use-rewind";
import { ASKED_FOR } from "@/components/soul/prompts";
import { RollForm } from "@/components/soul/roll-form";
import { saveBoxes } from "@/components/soul/typed-faces";
import { Action } from "@/components/ui/action";
import { Button } from "@/components/ui/button";
import { Card, Hint, Row } from "@/components/ui/card";
import type { OwnCharacter, PromptView, PromptViewOf } from "@/lib/campaign/schema/view";
import { counted, foeLabel } from "@/lib/chronicle/terms";
import { describeEntry } from "@/lib/chronicle/wording";
import { cn } from "@/lib/cn";
import { rulesOf } from "@/lib/rules/house/pack";
import { planSave } from "@/lib/rules/incarnum/saving-throw";
import { usePanel } from "./panel";

const DECIDING = {
  urge: "has an urge",
  whisper: "hears a Whisper",
  split: "has a Hit Die to split",
  taste: "is at 0 HP, and may Taste",
};

function Request({ prompt, character }: { prompt: PromptViewOf<"request">; character: OwnCharacter }): ReactNode {
  const { view, entries, settings, send } = useCampaign();
  const rewind = useRewind();
  const { asks, text, version, characterId } = prompt;
  const entry = entries.find((each) => each.version === version);
  const grant = {
    whisper: () => send({ type: "offerWhisper", characterId }),
    death: () => send({ type: "pushPast", characterId, toLevel: rulesOf(view).lethalExhaustion }),
    undo: () => rewind({ type: "undo", version: version ?? 0 }),
    amend: () => rewind({ type: "amend", version: version ?? 0, changes: {}, ...prompt.amendment, replay: true }),
  }[asks];
  const actions = (
    <>
      <Action size="sm" variant={asks === "death" ? "destructive" : "primary"} run={grant}>
        Allow
      </Action>
      <Action size="sm" run={() => send({ type: "dismissPrompt", promptId: prompt.id })}>
        Refuse
      </Action>
    </>
  );
  return (
    <Row actions={actions}>
      <b>{character.name}</b> asks for {ASKED_FOR[asks]}
      <Hint>{entry ? describeEntry(entry, settings) : text}</Hint>
    </Row>
  );
}

function Owed({ prompt, character }: { prompt: PromptView; character: OwnCharacter }): ReactNode {
  const { settings, send } = useCampaign();
  const { open } = usePanel();
  const { id: promptId } = prompt;
  if (prompt.kind === "request") return <Request prompt={prompt} character={character} />;
  const answer =
    prompt.kind === "save" ? (
      <RollForm
        compact
        boxes={saveBoxes(planSave(character, prompt.ability, {}, settings))}
        submit="Roll"
        button={{ size: "sm", variant: "default", "aria-label": `Roll for ${character.name}` }}
        roll={(faces) => send({ type: "answerSave", promptId, faces })}
      />
    ) : (
      <Button
        size="sm"
        aria-label={`Answer for ${character.name}`}
        onClick={() => open({ name: "character", characterId: character.id })}
      >
        Answer
      </Button>
    );
  const withdraw = (
    <Action
      variant="ghost"
      size="sm"
      className="px-1.5"
      aria-label={`Withdraw from ${character.name}`}
      run={() => send({ type: "dismissPrompt", promptId })}
    >
      <X aria-hidden />
    </Action>
  );
  return (
    <Row
      actions={
        <>
          {answer}
          {withdraw}
        </>
      }
    >
      <b className="block truncate">{character.name}</b>
      <Hint>
        {prompt.kind === "save" ? `${prompt.ability.toUpperCase()} save, DC ${prompt.dc}` : DECIDING[prompt.kind]}
      </Hint>
    </Row>
  );
}

/** Who owes a roll, who asks for what, and what is being kept from the table. */
export function Waiting({ className }: { className?: string }): ReactNode {
  const { view, send } = useCampaign();
  const { party } = usePanel();
  const find = (id: string | null): OwnCharacter | undefined => party.find((character) => character.id === id);
  const claims = view.dm?.seats.filter(({ claim }) => find(claim)) ?? [];
  const held = party.filter(({ id }) => view.dm?.held.includes(id));
  const unrevealed = view.foesToday.filter(({ revealed }) => !revealed);
  const saves = view.prompts.filter(({ kind }) => kind === "save").length;
  if (claims.length + held.length + unrevealed.length + view.prompts.length === 0) return null;

  const answer = (seatIds: string[], approve: boolean, label: string, name?: string): ReactNode => (
    <Action
      size="sm"
      variant={approve ? "primary" : "default"}
      aria-label={name && `${label} ${name}`}
      run={() => send({ type: "answerClaims", seatIds, approve })}
    >
      {label}
    </Action>
  );
  const reveal = (name: string, run: () => unknown): ReactNode => (
    <Action size="sm" aria-label={`Reveal ${name}`} run={run}>
      Reveal
    </Action>
  );
  const atOnce = (
    <>
      {claims.length > 1 &&
        answer(
          claims.map(({ id }) => id),
          true,
          "Approve all",
        )}
      {saves > 1 && (
        <Action size="sm" variant="primary" run={() => send({ type: "answerAllSaves" })}>
          Roll all {counted(saves, "save")}
        </Action>
      )}
    </>
  );
  return (
    <Card title="Waiting" aside={atOnce} className={cn("relative gap-0 border-holy/50 pb-1.5 text-sm", className)}>
      <ul>
        {claims.map(({ id, claim }) => (
          <Row
            key={id}
            actions={
              <>
                {answer([id], true, "Approve", find(claim)?.name)}
                {answer([id], false, "Deny", find(claim)?.name)}
              </>
            }
          >
            A device asks to play <b>{find(claim)?.name}</b>
          </Row>
        ))}
        {view.prompts.map((prompt) => {
          const character = find(prompt.characterId);
          return character && <Owed key={prompt.id} prompt={prompt} character={character} />;
        })}
        {held.map(({ id, name }) => (
          <Row key={id} actions={reveal(name, () => send({ type: "reveal", characterId: id }))}>
            The table has not seen what became of <b>{name}</b>
          </Row>
        ))}
        {unrevealed.length > 0 && (
          <Row actions={reveal("the foes", () => send({ type: "revealFoes" }))}>
            <Hint>Unknown to the players: {unrevealed.map(foeLabel).join(", ")}</Hint>
          </Row>
        )}
      </ul>
    </Card>
  );
}
