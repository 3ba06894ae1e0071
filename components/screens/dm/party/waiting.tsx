"use client";

import { X } from "lucide-react";
import type { ReactNode } from "react";
import { describeAmendment } from "@/components/features/log/amendment";
import { ASKED_FOR } from "@/components/features/soul/prompts";
import { RollForm } from "@/components/features/soul/roll-form";
import { saveBoxes } from "@/components/features/soul/typed-faces";
import { useTypedDice } from "@/components/features/soul/use-typed-dice";
import { useCampaign } from "@/components/live/campaign";
import { WarningList } from "@/components/live/warning-list";
import { RollAll } from "@/components/screens/dm/moves/saves-owed";
import { usePanel } from "@/components/screens/dm/panel";
import { ApproveAll, Claims, claimsIn } from "@/components/screens/dm/seats/claims";
import { Action } from "@/components/ui/action";
import { Button } from "@/components/ui/button";
import { Card, Hint, Row } from "@/components/ui/card";
import type { EntryView, OwnCharacter, PromptView, PromptViewOf } from "@/lib/campaign/schema/view";
import { cn } from "@/lib/cn";
import { planSave } from "@/lib/rules/incarnum/saving-throw";
import { rulesOf } from "@/lib/rules/pack/pack";
import { logOf } from "@/lib/words/story";
import { briefFor } from "@/lib/words/summary";
import { describeEntry } from "@/lib/words/wording";

const DECIDING = {
  urge: "has an urge",
  whisper: "hears a Whisper",
  split: "has a Hit Die to split",
  taste: "is at 0 HP, and may Taste",
};

function threatOf(prompt: PromptView): string | undefined {
  if (prompt.kind !== "save") return undefined;
  return prompt.rule === "concentration" ? `to keep ${prompt.name}` : prompt.name || prompt.foe?.name;
}

function Request({ prompt, character }: { prompt: PromptViewOf<"request">; character: OwnCharacter }): ReactNode {
  const { view, entries, settings, send } = useCampaign();
  const { asks, text, version, characterId } = prompt;
  const entry = logOf(entries).find((each) => each.version === version);
  // An amendment is judged by the roll's arithmetic. An undo shows its own when it is allowed.
  const about = (asked: EntryView): string =>
    asks === "amend" ? describeEntry(asked, settings) : briefFor(characterId, asked, settings);
  const grant = {
    whisper: () => send({ type: "offerWhisper", characterId }),
    death: () => send({ type: "pushPast", characterId, toLevel: rulesOf(view).lethalExhaustion }),
    undo: () => send({ type: "undo", version: version ?? 0, replay: true }),
    amend: () => send({ type: "amend", version: version ?? 0, changes: {}, ...prompt.amendment, replay: true }),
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
      {prompt.amendment && `: ${describeAmendment(prompt.amendment)}`}
      <Hint>{entry ? about(entry) : text || (version && `Entry ${version}, in the Chronicle`)}</Hint>
    </Row>
  );
}

function Owed({ prompt, character }: { prompt: PromptView; character: OwnCharacter }): ReactNode {
  const { view, settings, send } = useCampaign();
  const { open } = usePanel();
  const { id: promptId } = prompt;
  const typed = useTypedDice(promptId);
  if (prompt.kind === "request") return <Request prompt={prompt} character={character} />;
  const answer =
    prompt.kind === "save" ? (
      <RollForm
        compact
        boxes={saveBoxes(planSave(character, prompt.ability, {}, settings))}
        dice={typed}
        submit="Roll"
        button={{ size: "sm", variant: "default", "aria-label": `Roll for ${character.name}` }}
        roll={(faces) => send({ type: "answerSave", promptId, faces }, { shown: !faces })}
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
      <p className="truncate">
        <b>{character.name}</b> <span className="text-mist">{threatOf(prompt)}</span>
      </p>
      <Hint>
        {prompt.kind === "save" ? `${prompt.ability.toUpperCase()} save, DC ${prompt.dc}` : DECIDING[prompt.kind]}
        {prompt.kind === "save" && (prompt.day ?? view.day) < view.day && `, from day ${prompt.day}`}
      </Hint>
      <WarningList command={{ type: "answerSave", promptId }} />
    </Row>
  );
}

/** Who owes a roll, who asks for what, and what is being kept from the table. */
export function Waiting({ className }: { className?: string }): ReactNode {
  const { view, send } = useCampaign();
  const { party } = usePanel();
  const find = (id: string | null): OwnCharacter | undefined => party.find((character) => character.id === id);
  // An urge waits on nobody: it shows on the card.
  const prompts = view.prompts.filter(({ kind }) => kind !== "urge");
  const held = party.filter(({ id }) => view.dm?.held.includes(id));
  const saves = view.prompts.filter(({ kind }) => kind === "save").length;
  if (claimsIn(view).length + held.length + prompts.length === 0) return null;

  const atOnce = (
    <>
      <ApproveAll />
      {saves > 1 && <RollAll label={saves === 2 ? "Roll both saves" : `Roll all ${saves} saves`} />}
    </>
  );
  const reveal = ({ id, name }: OwnCharacter): ReactNode => (
    <Action size="sm" aria-label={`Reveal ${name}`} run={() => send({ type: "reveal", characterId: id })}>
      Reveal
    </Action>
  );
  return (
    <Card title="Waiting" aside={atOnce} className={cn("relative gap-0 border-holy/50 pb-1.5 text-sm", className)}>
      <ul>
        <Claims />
        {prompts.map((prompt) => {
          const character = find(prompt.characterId);
          return character && <Owed key={prompt.id} prompt={prompt} character={character} />;
        })}
        {held.map((character) => (
          <Row key={character.id} actions={reveal(character)}>
            The table has not seen what became of <b>{character.name}</b>
          </Row>
        ))}
      </ul>
    </Card>
  );
}
