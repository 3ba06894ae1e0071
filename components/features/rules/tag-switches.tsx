"use client";

import { Minus, Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Action } from "@/components/ui/action";
import { Row } from "@/components/ui/card";
import { Toggle } from "@/components/ui/toggle";
import { tagInWords } from "@/lib/rulebook/tag-words";
import { findNamed } from "@/lib/rules/pack/pack";
import { sameName } from "@/lib/rules/pack/same-name";
import type { Tag } from "@/lib/rules/pack/tag";
import { tagLabel } from "@/lib/words/terms";

interface Props {
  whose: { table: true } | { characterId: string };
  tags: readonly Tag[];
}

/** One tap for each tag that the pack has for the table, or for a character. On the table, any other that is on too. */
export function TagSwitches({ whose, tags, label }: Props & { label: string }): ReactNode {
  const { view, settings, send } = useCampaign();
  const place = "table" in whose ? "table" : "character";
  const listed = view.rules.tags.filter(({ chosen, on = place }) => !chosen && on === place);
  const others = place === "table" ? tags.filter(({ text }) => !findNamed(listed, text)) : [];
  const names = [...new Set([...listed.map(({ name }) => name), ...others.map(({ text }) => text)])];
  if (names.length === 0) return null;
  return (
    <fieldset className="flex min-w-0 flex-wrap items-center gap-1">
      <legend className="float-left mr-1 text-sm text-mist">{label}</legend>
      {names.map((text) => {
        const [tag, rule] = [tags.find((each) => sameName(each.text, text)), findNamed(listed, text)];
        return (
          <Toggle
            key={text}
            logged
            title={rule && tagInWords(rule, settings)}
            pressed={!!tag}
            onPressedChange={(on) => send({ type: "setTag", ...whose, text, on })}
          >
            <span className="truncate">{tagLabel(tag ?? { text })}</span>
            {(tag ?? rule)?.secret && <span className="font-normal">(secret)</span>}
          </Toggle>
        );
      })}
    </fieldset>
  );
}

/** The tags that are on, each with its count to raise or lower. */
export function TagCounts({ whose, tags }: Props): ReactNode {
  const { send } = useCampaign();
  if (tags.length === 0) return null;
  return (
    <ul aria-label="Tags">
      {tags.map((tag) => {
        const { text, secret = false } = tag;
        const button = (label: string, icon: ReactNode, change: { by: number } | { on: false }): ReactNode => (
          <Action
            variant="ghost"
            size="icon"
            aria-label={`${label} ${text}`}
            subject={tag.count}
            run={() => send({ type: "setTag", ...whose, text, secret, ...change })}
          >
            {icon}
          </Action>
        );
        const actions = (
          <>
            {button("One less", <Minus aria-hidden />, { by: -1 })}
            {button("One more", <Plus aria-hidden />, { by: 1 })}
            {button("Remove", <X aria-hidden />, { on: false })}
          </>
        );
        return (
          <Row key={`${secret} ${text}`} actions={actions}>
            <span className="text-void">{tagLabel(tag)}</span> {secret && <span className="text-mist">(secret)</span>}
          </Row>
        );
      })}
    </ul>
  );
}
